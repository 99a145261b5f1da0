import type { Design } from '../engine/design/schema';
import { exampleSummaries } from '../i18n/examples';
import courseAssistant from './course-assistant.baton.json';
import debate from './debate.baton.json';
import { firstExample } from './first';
import pingPong from './ping-pong.baton.json';
import promptInjection from './prompt-injection.baton.json';
import { readExample } from './readExample';
import reviewBoard from './review-board.baton.json';
import writerCritic from './writer-critic.baton.json';
import zhangFei from './zhang-fei.baton.json';

interface Example {
  id: string;
  summary: string;
  design: Design;
}

export const examples: Example[] = [
  example('support-desk', firstExample),
  example('ping-pong', readExample(pingPong)),
  example('zhang-fei', readExample(zhangFei)),
  example('prompt-injection', readExample(promptInjection)),
  example('course-assistant', readExample(courseAssistant)),
  example('review-board', readExample(reviewBoard)),
  example('debate', readExample(debate)),
  example('writer-critic', readExample(writerCritic)),
];

function example(id: keyof typeof exampleSummaries, design: Design): Example {
  return { id, summary: exampleSummaries[id], design };
}
