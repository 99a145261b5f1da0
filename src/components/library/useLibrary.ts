import { useEffect, useState } from 'react';
import type { ConversationHeader, DesignHeader } from '../../storage/database';
import { allDesigns, conversationsOf } from '../../store/library';
import { useTrust } from '../../store/trust';

interface Lists {
  designs: DesignHeader[];
  chats: ConversationHeader[];
}

export interface Library {
  lists?: Lists;
  failed: boolean;
  /** Runs an action on the library, and then shows what came of it. */
  act: (action: () => Promise<unknown>) => void;
}

export function useLibrary(): Library {
  const designId = useTrust((trust) => trust.designId);
  const [lists, setLists] = useState<Lists>();
  const [outcome, setOutcome] = useState({ failed: false });

  useEffect(() => {
    let wanted = true;
    void Promise.all([allDesigns(), conversationsOf(designId)]).then(([designs, chats]) => {
      if (wanted) setLists({ designs, chats });
    });
    return () => void (wanted = false);
  }, [designId, outcome]);

  const act: Library['act'] = (action) =>
    void action().then(
      () => setOutcome({ failed: false }),
      () => setOutcome({ failed: true }),
    );
  return { lists, failed: outcome.failed, act };
}
