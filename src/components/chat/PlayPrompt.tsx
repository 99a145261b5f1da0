import type { ReactElement } from 'react';
import { isJsonObject } from '../../engine/json';
import { fillSchema } from '../../engine/model/demo/fillSchema';
import type { ToolSpec } from '../../engine/model/model';
import { pausingText as text } from '../../i18n/pausing';
import type { Prompt } from '../../store/prompts';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { onSubmitKey } from '../ui/keys';
import { RequestFold } from './RequestFold';
import { usePromptDraft } from './usePromptDraft';

interface Draft {
  words: string;
  call?: { name: string; arguments: string };
}

/** *Play the model*: the person writes the reply, or picks a tool and its arguments. */
export default function PlayPrompt({
  prompt,
}: {
  prompt: Prompt & { kind: 'reply' };
}): ReactElement {
  const { name, request, answer } = prompt;
  const [{ words, call }, setDraft] = usePromptDraft<Draft>(prompt, { words: '' });
  const setCall = (next: Draft['call']): void => setDraft({ words, call: next });
  const reply = (): void => {
    if (words.trim() !== '') answer({ text: words, calls: [] });
  };
  const make = (wanted: NonNullable<typeof call>): void =>
    answer({ text: words, calls: [{ id: '', ...wanted }] });
  const pick = ({ name: tool, parameters }: ToolSpec): void => {
    const takesArguments =
      isJsonObject(parameters.properties) && Object.keys(parameters.properties).length > 0;
    if (!takesArguments) return make({ name: tool, arguments: '{}' });
    const said =
      request.messages.findLast((message) => message.role === 'user' && !message.origin)?.content ??
      '';
    setCall({
      name: tool,
      arguments: JSON.stringify(fillSchema(parameters, { said: [said], text: said }), null, 2),
    });
  };

  const actions = call ? (
    <>
      <Button size="small" variant="primary" onClick={() => make(call)}>
        {text.call(call.name)}
      </Button>
      <Button size="small" onClick={() => setCall(undefined)}>
        {text.back}
      </Button>
    </>
  ) : (
    <>
      <Button size="small" variant="primary" disabled={words.trim() === ''} onClick={reply}>
        {text.answer}
      </Button>
      {request.tools.map((tool) => (
        <Button
          key={tool.name}
          size="small"
          title={tool.description}
          className="font-mono"
          onClick={() => pick(tool)}
        >
          {tool.name}
        </Button>
      ))}
    </>
  );
  return (
    <Callout tone="info" actions={actions}>
      <p role="status" className="text-sm font-semibold">
        {text.playing(name)}
      </p>
      <RequestFold request={request} />
      {call ? (
        <textarea
          aria-label={text.arguments(call.name)}
          rows={4}
          className="control font-mono"
          value={call.arguments}
          onChange={({ target }) => setCall({ ...call, arguments: target.value })}
        />
      ) : (
        <textarea
          aria-label={text.reply}
          placeholder={text.replyHint}
          rows={2}
          className="control"
          value={words}
          onChange={({ target }) => setDraft({ words: target.value })}
          onKeyDown={onSubmitKey(reply)}
        />
      )}
    </Callout>
  );
}
