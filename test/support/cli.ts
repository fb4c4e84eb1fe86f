/** Runs the built command, as a host would. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './scratch.ts';

const MAIN = resolve('dist/src/cli/main.js');

/** It runs in an empty folder unless given one, so it never meets the checkout's own .env or data. */
export function launch(args: string[], { env = {}, cwd = scratchFolder(), input = '' } = {}) {
  const { REDIS_URL, DISCORD_TOKEN, DISCORD_API_URL, ...inherited } = process.env;
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env: { ...inherited, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const said = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      said[stream] += text;
    });
  }
  child.stdin.end(input);
  return { child, said, finished: once(child, 'close').then(([status]) => ({ status, ...said })) };
}

export function longtable(args: string[], options?) {
  return launch(args, options).finished;
}

export function jsonLines(text: string) {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
