import type { ReactElement } from 'react';
import { chatText } from '../../i18n/chat';
import { useComposer } from '../../store/composer';
import { withdraw } from '../../store/running';
import { Bubble } from './Bubble';
import { handsFocusBack } from './messageBox';

/** Messages that were sent and have not joined the conversation yet. */
export function Queue(): ReactElement {
  const opening = useComposer((composer) => composer.opening);
  const steering = useComposer((composer) => composer.steering);
  return (
    <>
      {opening !== undefined && <Bubble text={opening} />}
      {steering.map((message) => (
        <Bubble
          key={message.id}
          text={message.text}
          outside
          label={
            <>
              {chatText.queued}
              <button
                ref={handsFocusBack}
                type="button"
                className="ml-auto py-1 underline"
                onClick={() => withdraw(message)}
              >
                {chatText.withdraw}
              </button>
            </>
          }
        />
      ))}
    </>
  );
}
