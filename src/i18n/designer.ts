import { catalog } from './catalog';
import { counted } from './format';

export const designerText = catalog('designerText', {
  describe: {
    open: 'Describe a task',
    task: 'What should the agents do?',
    example:
      'A help desk for a bike shop: repairs, orders and rentals. Only a manager may give discounts.',
    hint: 'The connected model drafts agents, handoffs, tools and test cases. They open as a new design.',
    draft: 'Draft it',
    drafting: 'Drafting…',
  },
  drafted: {
    title: 'The draft opened as a new design',
    lines: (cases: number) =>
      `Its tools return sample results. It has ${counted(cases, 'model-labelled case')} for you to check.`,
  },

  propose: 'Propose cases',
  proposeHint:
    'The connected model writes cases for uncovered edges and for the borders between siblings.',
  nothingNew: 'The model proposed only cases that the design has already',
  asking: { proposal: 'Asking the model for cases…', fix: 'Asking the model for a fix…' },

  fix: {
    suggest: 'Suggest a fix',
    hint: (calls: number) =>
      `Asks the connected model for edits, then runs every case on them: about ${counted(calls, 'model call')}.`,
    title: 'Suggested fix',
    field: { description: 'description', instructions: 'instructions' },
    edit: (holder: string, field: string) => `${holder}: ${field}`,
    rerunning: 'Running every case on the fix…',
    score: (before: number, after: number, total: number) =>
      `Passing: ${before}/${total} before, ${after}/${total} after`,
    untouched: 'Nothing changes until you accept.',
    stale: 'One of these texts has been edited since, so the fix no longer applies.',
    accept: 'Accept the fix',
    discard: 'Discard',
    applied: 'The fix is applied. Undo, in the Design tab, takes it back.',
  },

  setback: {
    needsModel:
      'This needs a connection to a real model. The offline demo only matches words, and cannot write designs, cases or fixes.',
    connect: 'Connect one',
    outdated:
      'The design, its cases or the model have changed since this run. Run the tests again first.',
    invalid:
      'The model’s answer could not be used, even after it was asked to repair it. Nothing has changed.',
    cutOff: 'The model’s answer was cut off. Ask for less, or use a model that can write more.',
  },
});
