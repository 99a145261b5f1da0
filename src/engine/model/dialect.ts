/** How a provider departs from the common reading of the API. Every default is the common one. */
export interface Dialect {
  /** `unnamed` takes "required" but no tool's name. */
  toolChoice?: 'unnamed' | 'unsupported';
  /** When it cannot be held to a JSON Schema. The schema is then put to the model in words. */
  noSchema?: 'always' | 'withTools';
  /** The field that carries the reasoning setting, if not `reasoning_effort`. */
  reasoningField?: 'reasoning' | 'thinking' | 'enable_thinking';
  /** The only call ids that it takes. Others are renamed. */
  callIds?: RegExp;
  /** It refuses a user message straight after a tool's result. */
  bridgeAfterTool?: boolean;
  /** It refuses two messages of one role in a row. */
  mergeSameRole?: boolean;
  /** It refuses reasoning in the history, even its own. */
  noReasoning?: boolean;
  /** Stands in for `reasoning_content` in a message that has none. */
  missingReasoning?: string;
  /** Stands in for the thought signature of a call that has none. */
  missingSignature?: string;
  maxTokensField?: 'max_completion_tokens';
}

export const PLAIN_IDS = /^[\w-]{1,64}$/;
export const SHORT_IDS = /^[A-Za-z0-9]{9}$/;
/** Gemini's documented value for calls that it did not make. */
export const NO_SIGNATURE = 'skip_thought_signature_validator';
