import { spawn } from 'node:child_process';

const OPENERS = { darwin: 'open', win32: 'explorer' };

export function openBrowser(address) {
  // Detached, so that Ctrl+C does not close a browser that this started.
  spawn(OPENERS[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('No browser could be opened. Open that address yourself.'))
    .unref();
}
