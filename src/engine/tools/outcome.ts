/** An error in words that a model can act on. */
export interface Failed {
  ok: false;
  error: string;
}

export type Outcome<Value> = { ok: true; value: Value } | Failed;

export function failed(error: string): Failed {
  return { ok: false, error };
}
