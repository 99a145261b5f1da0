// npm runs this to pack Baton, to install it from git or a folder, and after a plain `npm install`.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;

// For a git URL, npm first runs `npm install` in a temporary clone, and then packs the clone.
const isInstallingInClone = env._PACOTE_NO_PREPARE_ !== undefined;
const isMakingPackage = env.npm_package_resolved !== undefined;

if (isInstallingInClone) undoGlobalLink();
else if (isMakingPackage) build();

function build() {
  if (!existsSync('node_modules/vite')) {
    run('npm ci --global=false --location=project --include=dev --ignore-scripts --dry-run=false');
  }
  run('npm run --silent --global=false --location=project build -- --logLevel error');
}

/**
 * Under `--global`, the install in the clone inherits that flag and links the clone to where Baton
 * is about to go. npm would unpack Baton through the link, and then delete it with the clone.
 */
function undoGlobalLink() {
  if (env.npm_config_global !== 'true' && env.npm_config_location !== 'global') return;
  const { name } = JSON.parse(readFileSync('package.json'));
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const target = join(env.npm_config_global_prefix, modules, name);
  if (!existsSync(target) || realpathSync(target) !== realpathSync('.')) return;
  unlinkSync(target);
  mkdirSync(target);
}

/** Output goes to stderr, because scripts read the tarball's name from `npm pack`. */
function run(command) {
  execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
}
