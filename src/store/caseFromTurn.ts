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
  const saved = caseFromConversation(log, eventIndex);
  if (!saved) return showToast({ topic: 'cases', tone: 'info', title: text.noAnswer });
  const { testCase, wasRescued } = saved;
  const { design } = useDesign.getState();
  const [key = ''] = keysOf([testCase]);
  if (keysOf(design.cases).includes(key)) return announceCases(text.already);
  addCases([testCase]);
  const expects = text.expects(nameOf(design, testCase.expect.agent ?? ''));
  announceCases(text.title, wasRescued ? [expects, text.rescued] : [expects]);
}
