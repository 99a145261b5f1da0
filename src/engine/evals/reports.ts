import Papa from 'papaparse';
import { nameOf } from '../design/graph';
import { outcomesOf } from './compare';
import { countOf, isFailure, isSimulated, tellingAttempt } from './results';
import type { Attempt, Cause, TestRun } from './results';
import { totalOf } from './spending';
import { summaryOf } from './statistics';
import { askOf } from './testCase';

type Explain = (cause: Cause) => string;

// The columns are an interface for other programs, so they are not translated.
const COLUMNS =
  'case,name,message,status,expected,actual,path,cause,reply,attempts,passed,model_calls,input_tokens,output_tokens,cost_usd,models,simulated,model_labelled';

function modelsOf({ models }: TestRun): string {
  return models.map(({ connection, model }) => `${connection}: ${model}`).join('; ');
}

/** One row for each case. Text that a spreadsheet would take for a formula gets a leading `'`. */
export function csvReport(run: TestRun, explain: Explain): string {
  const named = (id: string | undefined): string | undefined => id && nameOf(run.design, id);
  const data = [...outcomesOf(run).values()].map(({ testCase, result, status }, index) => {
    const attempt = tellingAttempt(result);
    const spent = totalOf(result.attempts.map((each) => each.spent));
    const isMetered = spent.unmetered < spent.calls;
    return [
      index + 1,
      testCase.name,
      askOf(testCase),
      status,
      named(attempt?.expected),
      named(attempt?.actual),
      attempt?.path.map(named).join(' > '),
      attempt?.causes.map(explain).join(' '),
      attempt?.reply,
      result.attempts.length,
      countOf(result, 'passed'),
      spent.calls,
      isMetered ? spent.input : undefined,
      isMetered ? spent.output : undefined,
      spent.calls > 0 && spent.unpriced === 0 ? spent.cost.toFixed(6) : undefined,
      modelsOf(run),
      isSimulated(run),
      testCase.modelLabelled === true,
    ];
  });
  // The library's own pattern misses text of several lines, and a formula after spaces.
  const escapeFormulae = /^(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;
  // Without a byte order mark, Excel reads UTF-8 as a local code page.
  return `\uFEFF${Papa.unparse({ fields: COLUMNS.split(','), data }, { escapeFormulae })}\r\n`;
}

export function junitReport(run: TestRun, explain: Explain): string {
  const { cases } = summaryOf(run);
  const suite = run.design.name || 'Baton';
  const totals = attributes({
    name: suite,
    tests: run.results.length,
    failures: cases.failed + cases.flaky,
    errors: cases.error,
    skipped: cases.notRun,
    time: run.ms / 1000,
  });
  const properties = { models: modelsOf(run), simulated: isSimulated(run), repeats: run.repeats };
  const tests = [...outcomesOf(run).values()].map(({ testCase, result, status }, index) => {
    const name = `${index + 1}. ${testCase.name || askOf(testCase)}`;
    const time = result.attempts.reduce((sum, { ms }) => sum + ms, 0) / 1000;
    const attempt = tellingAttempt(result);
    let inside = status === 'notRun' ? '<skipped/>' : '';
    if (attempt && (isFailure(status) || status === 'error')) inside = problem(attempt, explain);
    return `    <testcase${attributes({ name, classname: suite, time })}>${inside}</testcase>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${totals}>`,
    `  <testsuite${totals}${attributes({ timestamp: new Date(run.startedAt).toISOString().slice(0, 19) })}>`,
    '    <properties>',
    ...Object.entries(properties).map(
      ([name, value]) => `      <property${attributes({ name, value })}/>`,
    ),
    '    </properties>',
    ...tests,
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

function problem({ verdict, causes, reply }: Attempt, explain: Explain): string {
  const tag = verdict === 'error' ? 'error' : 'failure';
  const about = { type: causes[0]?.kind ?? '', message: causes.map(explain).join(' ') };
  return `<${tag}${attributes(about)}>${escaped(reply)}</${tag}>`;
}

function attributes(values: Record<string, string | number | boolean>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(String(value))}"`)
    .join('');
}

/** XML 1.0 has no way to write control characters or half a surrogate pair. */
function escaped(text: string): string {
  return text
    .replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD');
}
