import type { ReactElement } from 'react';
import type { Message } from '../../engine/model/model';

/** A history as a model gets it. The roles are the API's own words, so they are not translated. */
export function MessageList({ messages }: { messages: Message[] }): ReactElement {
  return (
    <ol className="flex flex-col divide-y rounded-lg bg-sunken px-2.5 text-xs">
      {messages.map((message, index) => (
        <li
          key={index}
          className="flex gap-2 py-1.5 [contain-intrinsic-size:auto_2rem] [content-visibility:auto]"
        >
          <span className="w-16 shrink-0 font-mono text-2xs leading-4.5 text-muted">
            {message.role}
          </span>
          <div className="min-w-0 wrap-anywhere whitespace-pre-wrap">
            {message.content}
            {message.role === 'assistant' &&
              message.calls.map((call) => (
                <code key={call.id} className="block font-mono text-2xs leading-4.5">
                  {`${call.name}(${call.arguments})`}
                </code>
              ))}
          </div>
        </li>
      ))}
    </ol>
  );
}
