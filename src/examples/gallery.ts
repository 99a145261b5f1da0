import type { Design } from '../engine/design/schema';
import type { exampleSummaries } from '../i18n/examples';
import courseAssistant from './course-assistant.baton.json';
import debate from './debate.baton.json';
import { firstExample } from './first';
import pingPong from './ping-pong.baton.json';
import promptInjection from './prompt-injection.baton.json';
import { readExample } from './readExample';
import reviewBoard from './review-board.baton.json';
import supportDeskZh from './support-desk-zh.baton.json';
import writerCritic from './writer-critic.baton.json';
import zhangFei from './zhang-fei.baton.json';

interface Example {
  id: keyof typeof exampleSummaries;
  design: Design;
}

export const examples: Example[] = [
  { id: 'support-desk', design: firstExample },
  { id: 'ping-pong', design: readExample(pingPong) },
  { id: 'zhang-fei', design: readExample(zhangFei) },
  { id: 'prompt-injection', design: readExample(promptInjection) },
  { id: 'course-assistant', design: readExample(courseAssistant) },
  { id: 'review-board', design: readExample(reviewBoard) },
  { id: 'debate', design: readExample(debate) },
  { id: 'writer-critic', design: readExample(writerCritic) },
  { id: 'support-desk-zh', design: readExample(supportDeskZh) },
];
