import { Play, Square } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { sampleArguments } from '../../../engine/design/parameters';
import type { JsonObject } from '../../../engine/json';
import { parametersOf } from '../../../engine/run/offer';
import type { StandaloneTool, ToolOutcome } from '../../../engine/run/runTool';
import { commonText } from '../../../i18n/common';
import { tryText } from '../../../i18n/inspector';
import { problemText } from '../../../i18n/problems';
import { toolRunners } from '../../../store/toolRunners';
import { Button } from '../../ui/Button';
import { Callout } from '../../ui/Callout';
import { CodeBlock } from '../../ui/CodeBlock';
import { Field } from '../../ui/Field';
import { JSON_OBJECT } from '../fields/notations';
import { useTask } from './useTask';

interface TryItProps {
  tool: StandaloneTool;
  variables: JsonObject;
}

export function TryIt({ tool, variables }: TryItProps): ReactElement {
  const { running, result, start, clear } = useTask<ToolOutcome & { badArguments?: true }>();
  // Until something is typed, the sample follows the parameters.
  const [typed, setTyped] = useState<string>();
  const text = typed ?? JSON.stringify(sampleArguments(parametersOf(tool)));
  const args = JSON_OBJECT.read(text);
  const fault = args.ok ? undefined : args.problems[0];

  const run = (): void => {
    if (!args.ok) return;
    // The schema validator is large, and most visits here never need it.
    start(async (signal) => {
      const { argumentFault, runTool } = await import('../../../engine/run/runTool');
      const error = argumentFault(parametersOf(tool), args.value);
      if (error) return { ok: false, error, badArguments: true };
      return runTool(tool, args.value, variables, toolRunners, signal);
    });
  };

  return (
    <div className="flex flex-col gap-2">
      <Field
        label={tryText.arguments}
        hint={tool.kind === 'http' || tool.kind === 'mcp' ? tryText.live : tryText.hint}
        error={fault && problemText.cause(fault)}
      >
        {(control) => (
          <div className="flex items-start gap-2">
            <textarea
              {...control}
              value={text}
              spellCheck={false}
              className="control field-sizing-content max-h-40 resize-none font-mono text-xs leading-4.5"
              onChange={({ target }) => setTyped(target.value)}
            />
            <Button
              icon={running ? Square : Play}
              disabled={!args.ok}
              onClick={running ? clear : run}
            >
              {running ? commonText.cancel : tryText.run}
            </Button>
          </div>
        )}
      </Field>
      {result?.ok === false && (
        <Callout tone="error">
          <p className="font-semibold">
            {tryText.failed['badArguments' in result ? 'arguments' : tool.kind]}
          </p>
          <p>{tryText.told(result.error)}</p>
        </Callout>
      )}
      {result?.ok && <Success outcome={result} />}
    </div>
  );
}

function Success({ outcome }: { outcome: ToolOutcome & { ok: true } }): ReactElement {
  const { content, changes, handoff } = outcome;
  return (
    <output aria-label={tryText.outcome} className="flex flex-col gap-1 text-xs wrap-anywhere">
      <CodeBlock>{content || tryText.nothing}</CodeBlock>
      {Object.entries(changes).map(([name, value]) => (
        <p key={name}>{tryText.sets(name, JSON.stringify(value))}</p>
      ))}
      {handoff !== undefined && <p>{tryText.handsOff(handoff)}</p>}
    </output>
  );
}
