import { useState, type ReactElement, type ReactNode } from 'react';
import { transferCall } from '../../engine/debug/forcedModel';
import { restartPoint } from '../../engine/debug/fork';
import type { Step } from '../../engine/debug/steps';
import { findAgent, handoffsFrom, nameOf } from '../../engine/design/graph';
import type { Agent, Design } from '../../engine/design/schema';
import { isJsonObject, parseJson } from '../../engine/json';
import type { EventOf } from '../../engine/log/events';
import { forkText as text } from '../../i18n/debugDialogs';
import { findConnection, useConnections } from '../../store/connections';
import { useConversation } from '../../store/conversation';
import { useDesign } from '../../store/design';
import {
  forkWithHandoff,
  forkWithMessage,
  forkWithModel,
  forkWithResult,
} from '../../store/forking';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Field } from '../ui/Field';
import { Tabs } from '../ui/Tabs';

const CHANGES = ['model', 'handoff'] as const;

/** Forking opens another conversation, which closes this dialog along with its step. */
export default function ForkDialog({
  step,
  onClose,
}: {
  step: Step;
  onClose: () => void;
}): ReactElement {
  return (
    <Dialog title={text.title} onClose={onClose}>
      <div className="flex flex-col gap-3.5">
        {step.kind === 'call' && <CallChange index={step.index} />}
        {step.kind === 'tool' && (
          <TextChange
            label={text.result(step.call.name)}
            before={(step.late ?? step.result)?.content ?? ''}
            fork={(content) => forkWithResult(step.call.id, content)}
          />
        )}
        {step.kind === 'mark' && step.event.type === 'user' && (
          <TextChange
            label={text.text}
            before={step.event.text}
            fork={(message) => forkWithMessage(step.index, message)}
          />
        )}
      </div>
    </Dialog>
  );
}

function Form({
  fork,
  children,
}: {
  fork: (() => void) | undefined;
  children: ReactNode;
}): ReactElement {
  return (
    <>
      {children}
      <div className="flex items-center gap-3">
        <p className="flex-1 text-xs text-muted">{text.hint}</p>
        <Button variant="primary" disabled={!fork} onClick={fork}>
          {text.submit}
        </Button>
      </div>
    </>
  );
}

function TextChange({
  label,
  before,
  fork,
}: {
  label: string;
  before: string;
  fork: (text: string) => void;
}): ReactElement {
  const [value, setValue] = useState(before);
  return (
    <Form fork={value.trim() === '' ? undefined : () => fork(value)}>
      <Field label={label}>
        {(control) => (
          <textarea
            {...control}
            rows={6}
            value={value}
            onChange={({ target }) => setValue(target.value)}
          />
        )}
      </Field>
    </Form>
  );
}

function CallChange({ index }: { index: number }): ReactElement {
  const log = useConversation((conversation) => conversation.log);
  const design = useDesign((state) => state.design);
  const [change, setChange] = useState<(typeof CHANGES)[number]>('model');
  const restart = restartPoint(log, index) ?? index;
  const { agent: id, purpose } = log.events[restart] as EventOf<'request'>;
  const agent = purpose.kind === 'reply' && !purpose.withheld ? findAgent(design, id) : undefined;
  if (!agent || handoffsFrom(design, id).length === 0) return <ModelChange index={restart} />;
  return (
    <>
      <Tabs
        look="segmented"
        label={text.change}
        tabs={CHANGES}
        names={text.changes}
        current={change}
        onChange={setChange}
      />
      {change === 'model' ? (
        <ModelChange index={restart} />
      ) : (
        <HandoffChange index={restart} design={design} agent={agent} />
      )}
    </>
  );
}

function ModelChange({ index }: { index: number }): ReactElement {
  const setup = useConnections();
  const [connection, setConnection] = useState(setup.defaultName ?? '');
  const [model, setModel] = useState('');
  const chosen = findConnection(setup, connection);
  return (
    <Form fork={() => forkWithModel(index, { connection, model })}>
      <Field label={text.runsOn} hint={text.modelHint}>
        {(control) => (
          <select
            {...control}
            value={connection}
            onChange={({ target }) => setConnection(target.value)}
          >
            <option value="">{text.demo}</option>
            {setup.connections.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
      </Field>
      {chosen && (
        <Field label={text.modelId}>
          {(control) => (
            <input
              {...control}
              placeholder={chosen.model}
              value={model}
              onChange={({ target }) => setModel(target.value)}
            />
          )}
        </Field>
      )}
    </Form>
  );
}

function HandoffChange({
  index,
  design,
  agent,
}: {
  index: number;
  design: Design;
  agent: Agent;
}): ReactElement {
  const edges = new Map(handoffsFrom(design, agent.id).map((edge) => [edge.to, edge]));
  const [to, setTo] = useState([...edges.keys()][0] ?? '');
  const [typed, setTyped] = useState('{}');
  const takesInput = edges.get(to)?.input !== undefined;
  const input = takesInput ? parseJson(typed) : {};
  const call = isJsonObject(input) ? transferCall(design, agent, to, input) : undefined;
  return (
    <Form fork={call && (() => forkWithHandoff(index, call))}>
      <Field label={text.target}>
        {(control) => (
          <select {...control} value={to} onChange={({ target }) => setTo(target.value)}>
            {[...edges.keys()].map((id) => (
              <option key={id} value={id}>
                {nameOf(design, id)}
              </option>
            ))}
          </select>
        )}
      </Field>
      {takesInput && (
        <Field label={text.input} error={call ? undefined : text.notAnObject}>
          {(control) => (
            <textarea
              {...control}
              rows={3}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
        </Field>
      )}
    </Form>
  );
}
