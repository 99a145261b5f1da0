export type Fetch = (url: unknown, init?: { body?: unknown }) => Promise<Response>;

interface Said {
  role: 'user' | 'assistant';
  content: string;
}

export interface Setup {
  /** The first is the entry. */
  agents: { name: string; instructions: string; targets: string[] }[];
  history: Said[];
  /** Absent to leave each contender's own limit in place. */
  maxCalls?: number;
  fetch: Fetch;
}

export interface Outcome {
  /** The final answer, as its streamed pieces add up. */
  text: string;
  agent: string | undefined;
}

/** Builds the agents and the history, untimed, and returns what runs one turn on them. */
export type Contender = (setup: Setup) => (message: string) => Promise<Outcome>;

/** Never reached: every contender is given a `fetch` that answers from memory. */
export const BASE_URL = 'http://127.0.0.1/v1';
