import { catalog } from './catalog';

export const exampleSummaries = catalog('exampleSummaries', {
  'support-desk': 'Triage hands a customer to Refunds, Sales or Support, each with its own tools.',
  'ping-pong':
    'Two agents with overlapping remits pass a customer to and fro until the loop is broken.',
  'zhang-fei': 'A design in Chinese, in which 智能体A hands over to 张飞.',
  'prompt-injection':
    'A message forces a transfer to the agent that can pay. The guard asks you first.',
  'course-assistant':
    'While the lookup waits for your result, steer it: “Answer in Chinese, two sentences”.',
  'review-board':
    'A handoff to a group, whose chair calls on a technical, a business and a final view.',
  debate: 'A moderator opens, two sides speak in a fixed order, and a judge takes over.',
  'writer-critic': 'A writer and a critic take turns until the critic says the keyword.',
  'support-desk-zh': 'The support desk in Chinese, on which a Chinese first visit opens.',
});
