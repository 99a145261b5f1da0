import { parseArgs } from 'node:util';

/** Saved work belongs to the origin, so the port never moves by itself. */
const DEFAULT_PORT = 4173;
const HIGHEST_PORT = 65_535;

export const USAGE = `Usage: baton [--port N] [--no-open]

Serves Baton on this computer only, and opens it in your browser.

  --port N       The port, ${DEFAULT_PORT} by default. Each port has its own saved work.
  --no-open      Do not open a browser.
  -h, --help     Show this help.
  -v, --version  Show the version.`;

const OPTIONS = {
  port: { type: 'string', default: String(DEFAULT_PORT) },
  'no-open': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

/** Returns the options, or the `problem` with them. */
export function readOptions(args) {
  let values;
  try {
    ({ values } = parseArgs({ args, options: OPTIONS }));
  } catch (error) {
    return { problem: error.message };
  }
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port < 1 || port > HIGHEST_PORT) {
    return {
      problem: `--port takes a whole number from 1 to ${HIGHEST_PORT}, not "${values.port}".`,
    };
  }
  return { port, open: !values['no-open'], help: values.help, version: values.version };
}
