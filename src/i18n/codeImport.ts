import type { Sdk } from '../engine/code/import/evaluate/values';
import type { LossCode } from '../engine/code/import/report';
import { MAX_ZIP_BYTES } from '../engine/limits';
import { catalog } from './catalog';
import { allOf, counted, formatNumber } from './format';
import { MAX_FILE_SIZE, megabytes } from './pieces';
import { SDK_NAMES } from './sdks';

/** Each is shown after the agent or the tool that it is about, and before the piece of code. */
const LOSSES: Record<LossCode, string> = {
  text: 'Only a run can know this text. It is marked “[unresolved: …]”.',
  branch: 'The text depends on a condition. The last alternative is kept.',
  formatted: 'The code formats this variable. Baton fills it in as it is.',
  braces: 'The code sends these double braces as they are, but Baton fills them in.',
  name: 'The agent’s name is not known, so it has a made-up one.',
  renamed: 'Another agent has the same name, so this one is numbered.',
  tool: 'This tool’s definition was not found. A placeholder stands for it.',
  hostedTool: 'The provider runs this tool. A placeholder stands for it.',
  toolRenamed: 'This tool’s name is taken or is not valid, so it is changed.',
  toolCycle:
    'This agent tool leads back to its caller, or lies too deep. It gives a stand-in result.',
  standIn: 'The tool’s code is kept but not run. It gives a stand-in result, which you can edit.',
  schema: 'This type could not be read, so any value is allowed for it.',
  handoff: 'The agent that this hands off to was not found, so the handoff is left out.',
  agent: 'This agent’s definition was not found. A placeholder stands for it.',
  splitHandoff: 'One function chooses among several agents. Each is now a handoff of its own.',
  conditional: 'The code offers or does this only under a condition. Here it always does.',
  disabled: 'A tool or a handoff is switched off in the code, and is left out.',
  condition:
    'This test of when to offer a tool or a handoff could not be read in full. Only its required variables, if it has any, decide here.',
  emptyOpens:
    'In the code an empty list or dict hides this tool or handoff. Here it counts as set, so it is offered.',
  change:
    'This change to an agent, or to its tools or handoffs, was not followed. Check what it has.',
  approval: 'The code asks for approval only at times. Here the tool always asks.',
  filter: 'This history filter could not be read. The whole conversation is passed on.',
  effect: 'Only a run can know what this variable is set to, so it is set to a sample.',
  retyped:
    'The code gives this variable a value of another type. Here a variable keeps its type, so the value is converted.',
  nested:
    'An object and its field are separate variables here, so what reads the one misses this write to the other.',
  guardrail: 'This guardrail could not be read. Its placeholder blocks nothing.',
  judge: 'The agent that this guardrail asks is now its prompt. Check that it says what to block.',
  keywords: 'This guardrail is now a list of words, which match in any case.',
  option: 'A design has no place for this, so it is left out.',
  variable: 'Only a run can know this variable’s starting value. Set it under Variables.',
  copy: 'An agent is copied and adjusted for a run. Only what the copy is sure to add is kept.',
  unfollowed:
    'Agents are passed to code that was not imported. Any handoffs that it adds are missing.',
  notBuilt: 'An agent is built here on a path that was not followed, and is left out.',
  unreadable: 'This file has a syntax error, and was skipped.',
  encoding: 'This file is not UTF-8, so some of its characters are lost.',
  tooComplex: 'This function was too involved to follow to its end.',
  entry: 'No run call names the entry, so it is worked out from the handoffs.',
  secret: 'A key or an address was here. It is replaced by “[removed]”.',
  lostFallback: 'This agent is the fallback in the code, but not in the design. Choose it again.',
  lostGroup: 'This group is left out. A handoff to it leads to a plain agent of its name.',
  lostRule: 'These rules of a handoff are kept by helper code, which is not read. Set them again.',
  lostSensitive: 'This agent’s sensitive tools are no longer marked, so handoffs to it do not ask.',
  lostGuard: 'This tool’s guard is kept by helper code, which is not read. Set it again.',
  lostGuardrail: 'This guardrail is kept by helper code, which is not read. It is left out.',
};

export const codeImportText = catalog('codeImportText', {
  untitled: 'Imported code',
  theCode: 'The code',
  reading: 'Reading the code…',
  notLoaded: 'The code reader could not be loaded. Check your connection and try again.',
  syntax: (file: string, line: number, column: number) =>
    `${file}: syntax error at line ${line}, column ${column}.`,
  refusal: {
    noAgents:
      'No agents were found. Baton reads Swarm, the OpenAI Agents SDK (Python and TypeScript) and LangGraph Swarm.',
    tooComplex:
      'The code is too involved to follow without running it. Import only the files that build the agents.',
  },
  fault: {
    tooLarge: `the source is too large: more than ${MAX_FILE_SIZE} in all`,
    zipTooLarge: `the zip is too large: more than ${megabytes(MAX_ZIP_BYTES)}`,
    badZip: 'the zip is damaged or encrypted',
  },

  report: 'Import report',
  dismiss: 'Dismiss the report',
  found: (agents: number, handoffs: number, tools: number) =>
    allOf([counted(agents, 'agent'), counted(handoffs, 'handoff'), counted(tools, 'tool')]),
  from: (files: number, sdks: Sdk[]) =>
    `from ${counted(files, 'file')} of ${allOf(sdks.map((sdk) => SDK_NAMES[sdk]))}.`,
  nothingLost: 'Nothing was lost.',
  lost: (count: number) => `${counted(count, 'difference')} from the code`,
  place: (file: string, line: number) => `${file}:${line}`,
  loss: LOSSES,
  more: (count: number) => `Show ${formatNumber(count)} more`,
});
