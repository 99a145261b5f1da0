import { nameOf } from '../engine/design/graph';
import { caseFromConversation } from '../engine/evals/fromConversation';
import { keysOf } from '../engine/evals/testCase';
import type { Log } from '../engine/log/events';
import { casesText } from '../i18n/cases';
import { addCases, announceCases } from './cases';
import { useDesign } from './design';
import { showToast } from './toasts';

export function saveTurn(log: Log, eventIndex: number): void {
  const text = casesText.saved;
  const testCase = caseFromConversation(log, eventIndex);
  if (!testCase) return showToast({ topic: 'cases', tone: 'info', title: text.noAnswer });
  const { design } = useDesign.getState();
  const [key = ''] = keysOf([testCase]);
  if (keysOf(design.cases).includes(key)) return announceCases(text.already);
  addCases([testCase]);
  const { agent } = testCase.expect;
  announceCases(text.title, [
    agent === undefined ? text.rescued : text.expects(nameOf(design, agent)),
  ]);
}
