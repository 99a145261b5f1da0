import { useMemo, type ReactElement } from 'react';
import { requestAt } from '../../engine/debug/requestAt';
import type { CallStep } from '../../engine/debug/steps';
import { isFromHistory } from '../../engine/log/fromMessages';
import { timelineText as text } from '../../i18n/timeline';
import { useConversation } from '../../store/conversation';
import { Facts } from './Facts';
import { nameOfModel, outcomeOf } from './stepNames';
import { useSpend } from './useSpend';

export function CallFacts({ step }: { step: CallStep }): ReactElement {
  const { request, reply, index } = step;
  const log = useConversation((conversation) => conversation.log);
  const { messages, tools } = useMemo(() => requestAt(log, index), [log, index]);
  const { tokens, cost } = useSpend([step]);

  const offered = tools.length > 0 ? tools.map(({ name }) => name).join(', ') : text.noTools;
  const firstToken =
    reply?.firstTokenAt === undefined ? [] : [text.firstToken(reply.firstTokenAt - request.at)];
  const took = reply && [text.duration(reply.at - request.at), ...firstToken].join(', ');
  const used = reply?.usage ? text.usage(reply.usage.input, reply.usage.output) : tokens;
  return (
    <Facts
      facts={[
        [text.saw, `${text.messages(messages.length)} · ${offered}`],
        [text.chose, reply?.calls.map(({ name }) => name).join(', ') || outcomeOf(step)],
        [text.took, isFromHistory(request) ? undefined : took],
        [text.used, `${used} · ${cost}`],
        [text.ranOn, isFromHistory(request) ? text.source.history : nameOfModel(request.model)],
      ]}
    />
  );
}
