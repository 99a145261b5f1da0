#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { openBrowser } from './openBrowser.js';
import { readOptions, USAGE } from './options.js';

const HOST = '127.0.0.1';

const options = readOptions(process.argv.slice(2));
if ('problem' in options) fail(`${options.problem}\nSee baton --help.`, 2);
else if (options.help) console.log(USAGE);
else if (options.version) console.log(JSON.parse(readFileSync(own('package.json'))).version);
else serve(options);

function serve({ port, open }) {
  if (!existsSync(own('dist/index.html'))) {
    fail(`The app has not been built. Run "npm run build" in ${own('.')}`);
  }
  const address = `http://${HOST}:${port}/`;
  // `dev` looks files up for each request, so a new build or install needs no restart.
  createServer(sirv(own('dist'), { dev: true, etag: true }))
    .on('error', (error) => fail(whyNot(error, port, address)))
    .listen(port, HOST, () => {
      console.log(`Baton is at ${address}\nPress Ctrl+C to stop.`);
      if (open) openBrowser(address);
    });
}

function whyNot(error, port, address) {
  if (error.code !== 'EADDRINUSE') return `Port ${port} cannot be used: ${error.message}`;
  return `Port ${port} is already in use. If Baton is running there, open ${address}
Otherwise stop what uses the port, or choose another with --port N.
Saved work belongs to the address, so another port does not show it.`;
}

function own(path) {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

function fail(message, status = 1) {
  console.error(`baton: ${message}`);
  process.exit(status);
}
