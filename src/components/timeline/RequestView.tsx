import type { ReactElement } from 'react';
import type { ModelRequest } from '../../engine/model/model';
import { requestText as text } from '../../i18n/debugDialogs';
import { MessageList } from '../chat/MessageList';
import { Detail, Disclosure } from '../ui/Disclosure';
import { Chip } from '../ui/Chip';
import { CodeBlock } from '../ui/CodeBlock';

export function settingsOf({ settings, output }: ModelRequest): string {
  return JSON.stringify({ ...settings, output }, null, 2);
}

/** What an agent saw and could call. */
export function RequestView({ request }: { request: ModelRequest }): ReactElement {
  const { instructions, messages, tools } = request;
  const settings = settingsOf(request);
  return (
    <div className="flex flex-col gap-4 text-xs">
      <Detail title={text.system}>
        {instructions ? <CodeBlock>{instructions}</CodeBlock> : text.noSystem}
      </Detail>
      <Detail title={text.messages(messages.length)}>
        <MessageList messages={messages} />
      </Detail>
      <Detail title={text.tools(tools.length)}>
        {tools.map(({ name, description, parameters }) => (
          <Disclosure
            key={name}
            summary={
              <span className="min-w-0 py-0.5 leading-5">
                <Chip>{name}</Chip> {description}
              </span>
            }
          >
            <CodeBlock>{JSON.stringify(parameters, null, 2)}</CodeBlock>
          </Disclosure>
        ))}
      </Detail>
      {settings !== '{}' && (
        <Detail title={text.settings}>
          <CodeBlock>{settings}</CodeBlock>
        </Detail>
      )}
    </div>
  );
}
