import { snippetText } from '../../i18n/inspector';

/** What a new script starts as. Each runs as it stands. */
export const SNIPPETS = {
  tool: (): string => `function run(args, vars) {
  // ${snippetText.tool}
  // ${snippetText.transfer} return { result, handoff: 'id' }
  return 'Called with ' + JSON.stringify(args);
}`,
  handoff: (): string => `function run(args, vars) {
  // ${snippetText.handoff}
  vars.handoffs = (vars.handoffs ?? 0) + 1;
}`,
  guardrail: (): string => `function check(text, vars) {
  // ${snippetText.guardrail}
  return /\\b\\d{13,19}\\b/.test(text);
}`,
  selector: (): string => `function select(history, members, vars) {
  // history: [{ speaker, content }]. ${snippetText.selector}
  const last = members.indexOf(history.at(-1)?.speaker);
  return members[(last + 1) % members.length];
}`,
  stop: (): string => `function stop(history, vars) {
  // ${snippetText.stop}
  const last = history.at(-1);
  return last?.speaker !== 'user' && /agreed/i.test(last?.content);
}`,
};
