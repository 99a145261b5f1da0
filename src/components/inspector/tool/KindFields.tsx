import type { ReactElement } from 'react';
import { helpersOf, holdersOf, reachableFrom } from '../../../engine/design/graph';
import type { Design, Tool, ToolOfKind } from '../../../engine/design/schema';
import type { Json } from '../../../engine/json';
import { inspectorText, toolText, valuesText } from '../../../i18n/inspector';
import { AllowedOrigins } from '../../connection/AllowedOrigins';
import { Choice, Flag, holderOptions, optionsOf } from '../fields/Choice';
import { ScriptField } from '../fields/CodeField';
import { ContextField } from '../fields/ContextField';
import { KindChoice, type Starters } from '../fields/KindChoice';
import { at, narrowed, partOf, type Slot, type Subject } from '../fields/slot';
import { useValueType, ValueField } from '../fields/ValuesField';
import { SNIPPETS } from '../snippets';
import { HttpFields, McpFields } from './ServerFields';

/** Someone who can be called by this tool without ending up inside itself. */
function callable(design: Design, tool: Tool): string {
  const users = new Set(
    design.agents.flatMap(({ id, tools }) => (tools.includes(tool.name) ? id : [])),
  );
  const isFree = (id: string): boolean =>
    ![...reachableFrom(id, (next) => helpersOf(design, next))].some((helper) => users.has(helper));
  return holdersOf(design).findLast(({ id }) => isFree(id))?.id ?? design.entry;
}

export function KindFields({
  design,
  slot,
  index,
}: Subject<Tool> & { index: number }): ReactElement {
  const tool = slot.value;
  const starters: Starters<Tool> = {
    fixed: { result: '' },
    script: { code: SNIPPETS.tool() },
    ask: {},
    http: { method: 'GET', url: '', auth: undefined },
    mcp: { server: '', tool: undefined, auth: undefined },
    agent: { agent: callable(design, tool), context: undefined },
  };
  return (
    <>
      <KindChoice
        slot={slot}
        label={toolText.kind}
        hint={toolText.kindHints[tool.kind]}
        kinds={toolText.kinds}
        starters={starters}
      />
      {tool.kind === 'fixed' && <Result slot={at(narrowed(slot, tool), 'result')} />}
      {tool.kind === 'script' && (
        <ScriptField slot={at(narrowed(slot, tool), 'code')} label={inspectorText.code} />
      )}
      {tool.kind === 'http' && <HttpFields slot={narrowed(slot, tool)} />}
      {tool.kind === 'mcp' && <McpFields slot={narrowed(slot, tool)} index={index} />}
      {(tool.kind === 'http' || tool.kind === 'mcp') && <AllowedOrigins />}
      {tool.kind === 'agent' && <AgentFields design={design} slot={narrowed(slot, tool)} />}
    </>
  );
}

function Result({ slot }: { slot: Slot<Json | undefined> }): ReactElement {
  const result = narrowed<Json | undefined, Json>(slot, slot.value === undefined ? '' : slot.value);
  const type = useValueType(result);
  return (
    <div className="grid grid-cols-[1fr_7.5rem] gap-2">
      <ValueField slot={result} type={type.value} label={toolText.result} />
      <Choice slot={type} label={toolText.resultType} options={optionsOf(valuesText.types)} />
    </div>
  );
}

function AgentFields({ design, slot }: Subject<ToolOfKind<'agent'>>): ReactElement {
  const context = at(slot, 'context');
  const seesMore = partOf(slot, 'seesMore', context.value !== undefined, (wanted) =>
    context.set(wanted ? { kind: 'full' } : undefined),
  );
  return (
    <>
      <Choice
        slot={at(slot, 'agent')}
        label={toolText.agent}
        options={holderOptions(holdersOf(design))}
      />
      <Flag slot={seesMore} label={toolText.seesMore} hint={toolText.seesMoreHint} />
      {context.value && <ContextField slot={narrowed(context, context.value)} />}
    </>
  );
}
