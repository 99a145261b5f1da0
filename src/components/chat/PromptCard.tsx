import type { ReactElement, ReactNode } from 'react';
import { nameOf } from '../../engine/design/graph';
import type { JsonObject } from '../../engine/json';
import type { ApprovalSubject } from '../../engine/log/events';
import { chatText } from '../../i18n/chat';
import { pausingText } from '../../i18n/pausing';
import { useDesign } from '../../store/design';
import type { Prompt } from '../../store/prompts';
import { Button } from '../ui/Button';
import { Callout } from '../ui/Callout';
import { dropSecondClick } from '../ui/clicks';
import { CodeBlock } from '../ui/CodeBlock';
import { onSubmitKey } from '../ui/keys';
import { onDemand } from '../ui/onDemand';
import { handsFocusBack } from './messageBox';
import { RequestFold } from './RequestFold';
import { usePromptDraft } from './usePromptDraft';

const PlayPrompt = onDemand(() => import('./PlayPrompt'));

export default function PromptCard({ prompt }: { prompt: Prompt }): ReactElement {
  return (
    <div
      ref={handsFocusBack}
      onClickCapture={dropSecondClick}
      className="mx-3 mb-1 max-h-[62%] shrink-0 overflow-y-auto md:max-h-[45%]"
    >
      {prompt.kind === 'result' && <ResultPrompt prompt={prompt} />}
      {prompt.kind === 'pause' && <Pause prompt={prompt} />}
      {prompt.kind === 'reply' && <PlayPrompt prompt={prompt} />}
      {prompt.kind === 'approval' && (
        <Decision answer={prompt.answer}>
          <Subject subject={prompt.subject} />
        </Decision>
      )}
      {prompt.kind === 'consent' && (
        <Decision answer={prompt.answer}>
          <Title>{chatText.consent(prompt.tool, prompt.origin)}</Title>
          <p>{chatText.consentHint}</p>
          {prompt.secret && <p>{chatText.consentSecret(prompt.secret)}</p>}
        </Decision>
      )}
    </div>
  );
}

function Title({ children }: { children: string }): ReactElement {
  return <p className="text-sm font-semibold">{children}</p>;
}

function Arguments({ args }: { args: JsonObject }): ReactElement | null {
  return Object.keys(args).length > 0 ? (
    <CodeBlock>{JSON.stringify(args, null, 2)}</CodeBlock>
  ) : null;
}

function Decision({
  answer,
  children,
}: {
  answer: (granted: boolean) => void;
  children: ReactNode;
}): ReactElement {
  const actions = (
    <>
      <Button variant="primary" onClick={() => answer(true)}>
        {chatText.approve}
      </Button>
      <Button onClick={() => answer(false)}>{chatText.deny}</Button>
    </>
  );
  return (
    <Callout tone="warning" role="status" actions={actions}>
      <div className="flex flex-col gap-1">{children}</div>
    </Callout>
  );
}

function Subject({ subject }: { subject: ApprovalSubject }): ReactElement {
  const design = useDesign((state) => state.design);
  return (
    <>
      <Title>
        {subject.kind === 'tool'
          ? chatText.approveTool(nameOf(design, subject.agent), subject.tool)
          : chatText.approveHandoff(nameOf(design, subject.from), nameOf(design, subject.to))}
      </Title>
      {subject.kind === 'handoff' && subject.gains.length > 0 && (
        <p>{chatText.gains(nameOf(design, subject.to), subject.gains)}</p>
      )}
      <Arguments args={subject.args} />
    </>
  );
}

function ResultPrompt({ prompt }: { prompt: Prompt & { kind: 'result' } }): ReactElement {
  const [text, setText] = usePromptDraft(prompt, '');
  const actions = (
    <>
      <Button variant="primary" onClick={() => prompt.answer(text)}>
        {chatText.submitResult}
      </Button>
      <Button onClick={() => prompt.answer(undefined)}>{chatText.declineResult}</Button>
    </>
  );
  return (
    <Callout tone="info" role="status" actions={actions}>
      <div className="flex flex-col gap-1.5">
        <Title>{chatText.typeResult(prompt.tool)}</Title>
        {prompt.description && <p className="text-muted">{prompt.description}</p>}
        <Arguments args={prompt.args} />
        <textarea
          aria-label={chatText.typeResult(prompt.tool)}
          placeholder={chatText.resultHint}
          rows={2}
          className="control"
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={onSubmitKey(() => prompt.answer(text))}
        />
      </div>
    </Callout>
  );
}

function Pause({
  prompt: { agent, isInsideTool, request, answer },
}: {
  prompt: Prompt & { kind: 'pause' };
}): ReactElement {
  const name = useDesign(({ design }) => nameOf(design, agent));
  const actions = (
    <>
      <Button variant="primary" onClick={() => answer('continue')}>
        {pausingText.continue}
      </Button>
      <Button onClick={() => answer('step')}>{pausingText.step}</Button>
      {/* Below the buttons, which a long request would push out of sight. */}
      <div className="w-full">
        <RequestFold request={request} />
      </div>
    </>
  );
  return (
    <Callout tone="info" actions={actions}>
      <div role="status">
        <Title>{pausingText.paused(name)}</Title>
        <p className="text-muted">{pausingText.pausedHint(isInsideTool)}</p>
      </div>
    </Callout>
  );
}
