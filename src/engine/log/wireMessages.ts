import * as z from 'zod/mini';
import { json } from '../input/shapes';

const absentOr = <Schema extends z.ZodMiniType>(schema: Schema) => z.optional(z.nullable(schema));

const wireCall = z.object({
  id: absentOr(z.string()),
  function: z.object({ name: z.string(), arguments: z.optional(json) }),
});

/** A Chat Completions message, as loosely as programs really log them. */
const wireMessage = z.object({
  role: z.pipe(
    z.string().check(z.toLowerCase()),
    z.enum(['system', 'developer', 'user', 'assistant', 'tool']),
  ),
  content: absentOr(
    z.union([z.string(), z.array(z.object({ type: z.string(), text: absentOr(z.string()) }))]),
  ),
  tool_calls: absentOr(z.array(wireCall)),
  tool_call_id: absentOr(z.string()),
  /** Swarm names the writer in `sender`, and LangGraph in `name`. */
  sender: absentOr(z.string()),
  name: absentOr(z.string()),
});

export const wireMessages = z.array(wireMessage).check(z.minLength(1));

export type WireMessage = z.output<typeof wireMessage>;
