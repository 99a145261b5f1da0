import { useEffect, useState } from 'react';
import type { ConversationHeader, DesignHeader } from '../../storage/database';
import type { PutBack } from '../../storage/removal';
import { allDesigns, conversationsOf } from '../../store/library';
import { useTrust } from '../../store/trust';

interface Lists {
  designs: DesignHeader[];
  chats: ConversationHeader[];
}

interface Deleted {
  title: string;
  putBack: PutBack;
}

export interface Library {
  lists?: Lists;
  /** The latest last. They can be brought back for as long as the dialog is open. */
  deleted: Deleted[];
  failed: boolean;
  /** Runs an action on the library, and then shows what came of it. */
  act: (action: () => Promise<unknown>) => void;
  remove: (title: string, action: () => Promise<PutBack>) => void;
  bringBack: () => void;
}

export function useLibrary(): Library {
  const designId = useTrust((trust) => trust.designId);
  const [lists, setLists] = useState<Lists>();
  const [deleted, setDeleted] = useState<Deleted[]>([]);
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

  return {
    lists,
    deleted,
    failed: outcome.failed,
    act,
    remove: (title, action) =>
      act(async () => {
        const putBack = await action();
        setDeleted((earlier) => [...earlier, { title, putBack }]);
      }),
    bringBack: () =>
      act(async () => {
        const last = deleted.at(-1);
        await last?.putBack();
        setDeleted((all) => all.filter((each) => each !== last));
      }),
  };
}
