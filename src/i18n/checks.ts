import type { Essential, Finding, Fix, SchemaFault } from '../engine/design/checks/finding';
import { nameOf } from '../engine/design/graph';
import type { Design } from '../engine/design/schema';
import { formatPath } from '../engine/input/problem';
import { catalog } from './catalog';
import { allOf, counted, formatNumber } from './format';
import { ownerOf, trailOf, type Unnamed } from './places';

const MOST_LISTED = 4;

const SCHEMA_FAULTS: Record<SchemaFault, string> = {
  notAnObjectSchema: 'has to be "object", because arguments always are',
  notASchema: 'has to be an object',
  unknownType: 'has to be string, number, integer, boolean, array, object or null',
  notAList: 'has to be a list',
  notANumber: 'has to be a number',
  badPattern: 'is not a valid regular expression',
  badReference: 'points to nothing in this schema',
};

const ESSENTIALS: Record<Essential, string> = {
  code: 'code in its script',
  url: 'address',
  server: 'server address',
  words: 'words to block',
  prompt: 'description of what to block',
  text: 'keyword to end on',
  order: 'turns in its order',
};

const WHY_UNASKED = {
  entry: 'The entry has it from the start, so no handoff asks.',
  waived: 'The last handoff is set never to ask.',
  heldIndirectly: 'The sender has it too, behind a guard, so the last handoff does not ask.',
};

const UNNAMED: Unnamed = {
  guardrail: (number) => `Guardrail ${number}`,
  testCase: (name) => `Test case ${name}`,
  design: 'The design',
};

function some(names: string[]): string {
  const rest = names.length - MOST_LISTED;
  return allOf(rest > 1 ? [...names.slice(0, MOST_LISTED), counted(rest, 'other')] : names);
}

function finding(found: Finding, design: Design): string {
  const owner = ownerOf(found.path, design, UNNAMED);
  switch (found.code) {
    case 'unguarded':
      return `${some(found.tools)} can be reached with no guard`;
    case 'unknownKey':
      return `${owner} has an unknown key, “${found.key}”`;
    case 'badSchema':
      return `${owner} has a JSON Schema that cannot be used`;
    case 'undefinedRequirement':
      return `${owner} requires “${found.name}”, which nothing sets`;
    case 'changesType':
      return `${owner} sets “${found.name}” to another type`;
    case 'missingVariable':
      return `${owner} uses {{${found.name}}}, which nothing sets`;
    case 'missingTool':
      return `${owner} is told to call ${found.name}, which it does not have`;
    case 'missingAgent':
      return `${owner} is told to hand off to “${found.name}”, who does not exist`;
    case 'missingHandoff':
      return `${owner} is told to hand off to ${nameOf(design, found.to)}, but cannot`;
    case 'missingChoice':
      return `${owner} is forced to call ${found.name}, which it does not have`;
    case 'caseMissingAgent':
      return `${owner} counts on “${found.name}”, who does not exist`;
    case 'caseMissingTool':
      return `${owner} expects a call to ${found.name}, which does not exist`;
    case 'caseStrayName':
      return `${owner} names ${found.name}, which is no tool or transfer`;
    case 'falseAsText':
      return `“${found.name}” is a text, so it counts as true`;
    case 'fallbackUnguarded':
      return `The guard on the way to ${nameOf(design, found.to)} can be bypassed`;
    case 'alikeTargets': {
      const targets = some(found.targets.map((id) => nameOf(design, id)));
      return `${targets} are hard for a model to tell apart`;
    }
    case 'unreachable':
      return `${owner} cannot be reached`;
    case 'noWayBack':
      return `${owner} has no way back`;
    case 'emptyInstructions':
      return `${owner} has no instructions`;
    case 'emptyGroup':
      return `${owner} has no members`;
    case 'unfinished':
      return `${owner} is not filled in yet`;
  }
}

function guess(lookalike: string | undefined): string {
  return lookalike ? ` Did you mean “${lookalike}”?` : '';
}

function advice(found: Finding, design: Design): string {
  switch (found.code) {
    case 'unguarded':
      return `Path: ${trailOf(found.trail, design)}. ${WHY_UNASKED[found.because]}`;
    case 'unknownKey': {
      const effect = found.guard ? 'is ignored, so it guards nothing' : 'is ignored';
      return `${formatPath(found.path)} ${effect}.${guess(found.lookalike)}`;
    }
    case 'badSchema':
      return `${formatPath(found.where)} ${SCHEMA_FAULTS[found.fault]}.`;
    case 'undefinedRequirement':
      return `So it is never offered.${guess(found.lookalike)}`;
    case 'changesType':
      return 'A variable keeps the type that it starts with, so this would fail.';
    case 'missingVariable':
      return `The model would get the braces as they are.${guess(found.lookalike)}`;
    case 'missingTool':
      return found.exists ? 'An agent can call only its own tools.' : 'No tool is called so.';
    case 'missingAgent':
      return 'The model may make up a transfer, which then fails.';
    case 'missingHandoff':
      return 'An agent can reach only those that it has a handoff to.';
    case 'missingChoice':
      return 'Pick another tool choice.';
    case 'caseMissingAgent':
    case 'caseMissingTool':
      return 'It cannot pass as it stands.';
    case 'caseStrayName':
      return `That part of the case has no effect.${guess(found.lookalike)}`;
    case 'falseAsText':
      return 'Whatever requires it is open. Change its type to True/false.';
    case 'fallbackUnguarded':
      return `It is the fallback, so a failed transfer by ${nameOf(design, found.from)} leads there too.`;
    case 'alikeTargets':
      return found.undescribed
        ? 'They have no descriptions, so it has only their names to go by.'
        : 'They are described in the same words. Say what sets each apart.';
    case 'unreachable':
      return `Nothing leads to it from ${nameOf(design, design.entry)}.`;
    case 'noWayBack':
      return `Whatever the user asks next, ${nameOf(design, design.entry)} never gets it again.`;
    case 'emptyInstructions':
      return 'The model would not know its job.';
    case 'emptyGroup':
      return 'Nobody would speak.';
    case 'unfinished':
      return `It has no ${ESSENTIALS[found.field]}.`;
  }
}

function fix(offered: Fix, design: Design): string {
  switch (offered.code) {
    case 'renameKey':
      return `Change it to “${offered.to}”`;
    case 'removeKey':
      return 'Remove the key';
    case 'askOnCrossing':
      return 'Ask at this handoff';
    case 'askAtEachCall':
      return 'Ask before each call';
    case 'addHandoff':
      return `Add ${nameOf(design, offered.from)} → ${nameOf(design, offered.to)}`;
    case 'giveTool':
      return 'Attach the tool';
    case 'defineVariable':
      return 'Add the variable';
  }
}

export const checksText = catalog('checksText', {
  title: 'Checks',
  count: (count: number) => (count === 0 ? 'Checks pass' : counted(count, 'check')),
  allClear:
    'Nothing to point out. As you edit, Baton looks for dead ends, unguarded tools, targets that are alike and names that lead nowhere.',
  more: (count: number) => `${formatNumber(count)} more…`,
  danger: 'Unsafe',
  warning: 'Warning',
  notFixed: (cause: string) => `That would not work: ${cause}.`,
  finding,
  advice,
  fix,
});
