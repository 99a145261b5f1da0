import type { ReactElement } from 'react';
import { nameOf } from '../../engine/design/graph';
import { chatText } from '../../i18n/chat';
import { useConversation } from '../../store/conversation';
import { useDesign } from '../../store/design';
import { send } from '../../store/running';
import { useView } from '../../store/view';
import { handsFocusBack } from './messageBox';

const SUGGESTIONS = 3;

/** The empty chat. It suggests the messages of the design's first test cases. */
export function Welcome(): ReactElement | null {
  const holder = useConversation(({ trace }) => trace.holder);
  const entry = useDesign(({ design }) => nameOf(design, holder ?? design.entry));
  const cases = useDesign(({ design }) => design.cases);
  const readOnly = useView((view) => view.readOnly);
  if (readOnly) return null;

  const messages = cases
    .slice(0, SUGGESTIONS)
    .flatMap((each) => each.messages.findLast(({ role }) => role === 'user')?.content || []);

  return (
    <div ref={handsFocusBack} className="absolute inset-0 flex overflow-y-auto p-4">
      <div className="m-auto flex w-full max-w-80 flex-col gap-2 text-center">
        <h2 className="text-base font-semibold wrap-anywhere">{chatText.welcome(entry)}</h2>
        <p className="mb-2 text-balance text-muted">{chatText.welcomeHint}</p>
        <div role="group" aria-label={chatText.suggestions} className="flex flex-col gap-2">
          {[...new Set(messages)].map((text) => (
            <button
              key={text}
              type="button"
              onClick={() => send(text)}
              className="rounded-xl border px-3.5 py-2 text-left wrap-anywhere shadow-card hover:border-accent hover:bg-accent-soft"
            >
              <span className="line-clamp-3">{text}</span>
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
