import type { Tool } from '../../design/schema';
import { originOf } from '../../tools/address';
import { signatureOf } from './signature';
import { parallelHandoffs } from './tables';
import { pythonSignature } from './targets/pythonParts';
import { addressOf, secretVariable } from './toolBody';
import { edgeName, looseScripts, type Script } from './unported';
import type { Writer } from './writer';

/** The sentence that the code itself carries for each way in which it differs from Baton. */
export const NOTE_SENTENCES = {
  scriptTool: 'Script tools are JavaScript, and fail until they are ported to Python',
  scriptHandoff: 'Handoffs with a script are refused until it is ported to Python',
  scriptGuardrail: 'Script guardrails block every text until they are ported to Python',
  scriptSelector: 'Groups that pick speakers by script go round robin instead',
  scriptStop: 'Groups that stop by script go on to their other stop rules or their last round',
  scriptTransfer: 'A handoff that a script tool returns is not followed',
  standIn:
    'Imported tools return their stand-in result. Their code is in a comment, and is not run',
  uncheckedArguments: 'Arguments are not checked against the schema',
  background: 'Background tools are waited for like any other',
  badAddress: 'Tools without a valid address always fail',
  liveTool: 'Tools call their servers without asking first',
  secret: 'Secrets come from environment variables',
  connection: 'Agents with a connection of their own use OPENAI_BASE_URL like the others',
  parallelHandoffs:
    'Handoffs between the same two agents share the first one’s settings and all their guards',
};

type NoteCode = keyof typeof NOTE_SENTENCES;

export interface Note {
  code: NoteCode;
  /** What it applies to. */
  subjects: string[];
}

export function notesFor({ design, plan, language, target }: Writer): Note[] {
  const isPython = language.id === 'python';
  const scripts = isPython ? looseScripts(plan) : [];
  const unported = (kind: Script['of']): string[] =>
    scripts.filter(({ of }) => of === kind).map(({ owner }) => owner);
  const tools = (test: (tool: Tool) => unknown): string[] =>
    design.tools.filter(test).map(({ name }) => name);
  const handoffs = plan.edges.map(({ handoff }) => handoff);
  const addresses = design.tools.flatMap((tool) => addressOf(tool) ?? []);
  const isChecked = (tool: Tool): unknown => {
    const signature = isPython ? pythonSignature(tool) : signatureOf(tool);
    return target === 'swarm' ? signature?.length === 0 : signature;
  };

  const found: Record<NoteCode, string[]> = {
    scriptTool: tools(({ kind }) => isPython && kind === 'script'),
    scriptHandoff: unported('scriptHandoff'),
    scriptGuardrail: unported('scriptGuardrail'),
    scriptSelector: unported('scriptSelector'),
    scriptStop: unported('scriptStop'),
    scriptTransfer: tools(
      (tool) => !isPython && tool.kind === 'script' && /\bhandoff\b/.test(tool.code),
    ),
    standIn: tools(({ kind, source }) => kind === 'fixed' && source),
    uncheckedArguments: [
      ...tools((tool) => !isChecked(tool)),
      ...handoffs.filter(({ input }) => input).map((handoff) => edgeName(design, handoff)),
    ],
    background: tools(({ background }) => background),
    badAddress: tools((tool) => addressOf(tool) !== undefined && !originOf(addressOf(tool) ?? '')),
    liveTool: addresses.flatMap((address) => originOf(address) ?? []),
    secret: design.tools.flatMap((tool) =>
      'auth' in tool && tool.auth ? secretVariable(tool.auth) : [],
    ),
    connection: design.agents.filter(({ connection }) => connection).map(({ name }) => name),
    parallelHandoffs: parallelHandoffs(plan).flatMap(([first, second]) =>
      second ? edgeName(design, first) : [],
    ),
  };
  return Object.entries(found).flatMap(([code, subjects]) =>
    subjects.length > 0 ? { code: code as NoteCode, subjects: [...new Set(subjects)] } : [],
  );
}
