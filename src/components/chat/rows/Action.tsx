import type { ReactElement } from 'react';
import { isReplaying, useConversation } from '../../../store/conversation';
import { useView } from '../../../store/view';
import { Button } from '../../ui/Button';
import { dropSecondClick } from '../../ui/clicks';
import { handsFocusBack } from '../messageBox';

/** A button that acts on the conversation as it stands, so not during a run or a replay. */
export function Action({
  onClick,
  children,
}: {
  onClick: () => void;
  children: string;
}): ReactElement | null {
  const isAtRest = useConversation((state) => !state.running && !isReplaying(state));
  const readOnly = useView((view) => view.readOnly);
  if (!isAtRest || readOnly) return null;
  return (
    <Button
      ref={handsFocusBack}
      size="small"
      className="h-auto! min-h-7 shrink! whitespace-normal!"
      onClickCapture={dropSecondClick}
      onClick={() => onClick()}
    >
      {children}
    </Button>
  );
}
