import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import type { Program } from './programs.ts';

export type RedisServer = Awaited<ReturnType<typeof startRedis>>;

/** A Redis of our own on loopback, which saves nothing to disk unless `extra` says so. */
export async function startRedis({ path, env }: Program, extra: string[] = [], wantedPort?: number) {
  const port = wantedPort ?? (await freePort());
  const options = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--appendonly', 'no'];
  const server = spawn(path, [...options, ...extra], { cwd: tmpdir(), env, stdio: ['ignore', 'pipe', 'inherit'] });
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

/** Three masters, each with a third of the slots. `folder` takes their files. */
export async function startCluster(program: Program, folder: string) {
  const nodes: (RedisServer & { client: Redis })[] = [];
  for (const first of [0, 5462, 10924]) {
    const bus = await freePort();
    const options = ['--cluster-enabled', 'yes', '--cluster-port', String(bus), '--cluster-config-file', `${bus}.conf`];
    const server = await startRedis(program, [...options, '--dir', folder]);
    const client = new Redis(server.url);
    await client.call('CLUSTER', 'ADDSLOTSRANGE', first, Math.min(first + 5461, 16383));
    for (const other of nodes) await other.client.call('CLUSTER', 'MEET', '127.0.0.1', new URL(server.url).port, bus);
    nodes.push({ ...server, client });
  }
  for (const { client } of nodes) {
    while (!(await client.cluster('INFO')).includes('cluster_state:ok')) await sleep(50);
  }
  return {
    nodes,
    url: nodes.map(({ url }) => url).join(),
    async stop() {
      for (const { client } of nodes) client.disconnect();
      await Promise.all(nodes.map(({ stop }) => stop()));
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
