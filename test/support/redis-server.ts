import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import type { Program } from './programs.ts';

/** A Redis of our own on a free loopback port, which saves nothing to disk. */
export async function startRedis({ path, env }: Program) {
  const port = await freePort();
  const options = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--appendonly', 'no'];
  const server = spawn(path, options, { cwd: tmpdir(), env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  await new Promise((resolve, reject) => {
    let said = '';
    server.stdout.on('data', (chunk) => {
      said += chunk;
      if (/ready to accept connections/i.test(said)) resolve(undefined);
    });
    exited.then(() => reject(new Error(`redis-server did not start:\n${said}`)), reject);
  });
  return {
    url: `redis://127.0.0.1:${port}`,
    signal: (name: NodeJS.Signals) => server.kill(name),
    async stop() {
      server.kill('SIGKILL');
      await exited;
    },
  };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
