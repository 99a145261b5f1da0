/** What a new script starts as. Each runs as it stands. */
export const SNIPPETS = {
  tool: `function run(args, vars) {
  // Changes to vars are kept.
  // To transfer: return { result, handoff: 'id' }
  return 'Called with ' + JSON.stringify(args);
}`,
  handoff: `function run(args, vars) {
  // args is the input. Changes to vars are kept.
  vars.handoffs = (vars.handoffs ?? 0) + 1;
}`,
  guardrail: `function check(text, vars) {
  // A truthy value blocks the text.
  return /\\b\\d{13,19}\\b/.test(text);
}`,
  selector: `function select(history, members, vars) {
  // history: [{ speaker, content }]. Return an id.
  const last = members.indexOf(history.at(-1)?.speaker);
  return members[(last + 1) % members.length];
}`,
  stop: `function stop(history, vars) {
  // A truthy value ends the discussion.
  const last = history.at(-1);
  return last?.speaker !== 'user' && /agreed/i.test(last?.content);
}`,
} as const;
