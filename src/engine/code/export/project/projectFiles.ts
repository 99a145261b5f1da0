import type { Design } from '../../../design/schema';
import { nodeDependencies, pythonRequirements, TSX_VERSION } from '../dependencies';
import { exportCode, type Exported } from '../exportCode';
import { featuresOf, type CodeTarget } from '../features';
import { planOf } from '../plan';
import pythonCases from '../runtime/python/cases.py?raw';
import typescriptCases from '../runtime/typescript/cases.txt?raw';
import { DEFAULT_MODEL } from '../tables';
import { python, typescript } from '../write/language';
import { link } from '../write/link';
import { readRuntime } from '../write/runtime';
import { casesFor } from './cases';

/** The block that runs the cases. The others are kept if it needs them. */
const TEST = /^@pytest|^for /;

/** An export as a project, by file name: with its dependencies, a README and its cases as tests. */
export function projectFiles(design: Design, target: CodeTarget): Record<string, string> {
  const exported = exportCode(design, target);
  const { code, fileName, modules } = exported;
  const isPython = exported.language === 'python';
  const hasCases = design.cases.length > 0;
  const manifest = {
    private: true,
    type: 'module',
    scripts: { start: 'tsx main.ts', ...(hasCases && { test: 'tsx --test cases.test.ts' }) },
    dependencies: { ...nodeDependencies(modules), tsx: TSX_VERSION },
  };
  const requirements = [...pythonRequirements(modules), ...(hasCases ? ['pytest'] : [])];
  return {
    [fileName]: code,
    'README.md': readme(exported, hasCases),
    ...(isPython
      ? { 'requirements.txt': `${requirements.join('\n')}\n` }
      : { 'package.json': jsonText(manifest) }),
    ...(hasCases && {
      'cases.json': jsonText(casesFor(design, target)),
      [isPython ? 'test_cases.py' : 'cases.test.ts']: testFile(design, target, isPython),
    }),
  };
}

function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

function testFile(design: Design, target: CodeTarget, isPython: boolean): string {
  const features = featuresOf(planOf(design), target);
  const { imports, sections } = readRuntime([isPython ? pythonCases : typescriptCases], features);
  const blocks = sections.flat().map((source) => ({ source, optional: !TEST.test(source) }));
  return link(imports, blocks, isPython ? python : typescript).pieces.join('');
}

/** It holds no text from the design, so none can become a link or a command. */
function readme({ language, fileName, notes }: Exported, hasCases: boolean): string {
  const [install, start, test] =
    language === 'python'
      ? ['pip install -r requirements.txt', 'python main.py', 'pytest']
      : ['npm install', 'npm start', 'npm test'];
  const paragraphs = [
    '# A chat program exported from Baton',
    `It needs ${language === 'python' ? 'Python 3.11' : 'Node.js 20'} or later. Each line that you type is one message.`,
    ['```sh', install, 'export OPENAI_API_KEY=...', start, '```'].join('\n'),
    [
      '| Variable | Meaning |',
      '| --- | --- |',
      '| `OPENAI_API_KEY` | The key. Any text will do for a server that needs none. |',
      '| `OPENAI_BASE_URL` | The address of a Chat Completions server. OpenAI by default. |',
      `| \`OPENAI_MODEL\` | The model of each agent that names none. \`${DEFAULT_MODEL}\` by default. |`,
    ].join('\n'),
    hasCases && `\`${test}\` runs the cases in \`cases.json\` against that model, one turn each.`,
    notes.length > 0 && `The top of \`${fileName}\` lists where the code differs from the design.`,
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
