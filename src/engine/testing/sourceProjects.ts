import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FIXTURES = fileURLToPath(new URL('../code/import/fixtures', import.meta.url));

/** One of the sample projects, without the `.txt` that keeps linters off its files. */
export function sourceProject(name: 'bakery' | 'clinic' | 'travel' | 'voice') {
  return readdirSync(join(FIXTURES, name), { recursive: true, encoding: 'utf8' })
    .map((path) => `${name}/${path.replaceAll('\\', '/')}`)
    .filter((path) => statSync(join(FIXTURES, path)).isFile())
    .map((path) => ({ path: path.slice(0, -4), text: readFileSync(join(FIXTURES, path), 'utf8') }));
}
