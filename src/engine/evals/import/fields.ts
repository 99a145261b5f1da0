/** Each field with the headings that stand for it, the best first. */
const HEADINGS = {
  message: ['message', 'messages', 'conversation', 'usermessage', 'input', 'prompt', 'utterance'],
  agent: ['expectedagent', 'agent', 'expected', 'agentid', 'agentname'],
  name: ['name', 'title'],
  start: ['start', 'startagent'],
  path: ['expectedpath'],
  firstCall: ['firstcall', 'function'],
  calls: ['calls'],
  neverCalls: ['nevercalls'],
  contains: ['contains'],
};

export type FieldName = keyof typeof HEADINGS;

/** `Expected agent:` and `expected_agent` are one heading. */
export function foldHeading(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The place of each field among a table's headings or an object's keys. */
export function fieldsAmong(headings: string[]): Map<FieldName, number> {
  const folded = headings.map(foldHeading);
  const places = new Map<FieldName, number>();
  for (const [field, names] of Object.entries(HEADINGS)) {
    const name = names.find((each) => folded.includes(each));
    if (name) places.set(field as FieldName, folded.indexOf(name));
  }
  return places;
}

/** The headings that no field takes. */
export function unreadAmong(headings: string[]): string[] {
  const read = new Set(fieldsAmong(headings).values());
  return headings.filter((heading, place) => !read.has(place) && heading.trim() !== '');
}
