import { ChatAccumulator } from './chat/chatAccumulator';
import { chatBody } from './chat/chatBody';
import type { Api } from './presets';
import { ResponsesAccumulator } from './responses/responsesAccumulator';
import { responsesBody } from './responses/responsesBody';
import type { WireFormat } from './wire';

export const FORMATS: Record<Api, WireFormat> = {
  chat: {
    path: '/chat/completions',
    body: chatBody,
    accumulator: (onDelta) => new ChatAccumulator(onDelta),
  },
  responses: {
    path: '/responses',
    body: responsesBody,
    accumulator: (onDelta) => new ResponsesAccumulator(onDelta),
  },
};
