/** `/health` and `/metrics`, for whatever watches the process. */
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Health } from '../bot.ts';
import { InputError } from '../input-error.ts';
import type { Meter } from '../meter.ts';

const USUAL_PORT = 4181;
/** The last two are where an answer is deferred, and where Discord gives up on it. */
const BUCKETS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3];

export class Monitor {
  readonly meter: Meter;
  /** Set while the bot runs. Before and after, the process is not healthy. */
  probe: (() => Promise<Health>) | undefined;
  readonly #registry = new Registry();
  readonly #gauges: Record<keyof Health, Gauge>;
  readonly #server: Server;

  constructor() {
    const registers = [this.#registry];
    collectDefaultMetrics({ register: this.#registry });
    const timing = (name: string, help: string): Histogram =>
      new Histogram({
        name: `longtable_${name}_seconds`,
        help,
        labelNames: ['kind', 'outcome'],
        buckets: BUCKETS,
        registers,
      });
    const interactions = timing('interaction', 'From an interaction to its answer');
    const jobs = timing('job', 'How long a job ran');
    this.meter = {
      interaction: (kind, outcome, seconds) => interactions.observe({ kind, outcome }, seconds),
      job: (kind, outcome, seconds) => jobs.observe({ kind, outcome }, seconds),
    };
    const gauge = (name: string, help: string): Gauge => new Gauge({ name: `longtable_${name}`, help, registers });
    this.#gauges = {
      gateway: gauge('gateway_up', 'Whether every shard of this process is connected'),
      store: gauge('store_up', 'Whether the store answers'),
      servers: gauge('servers', 'The servers on the shards of this process'),
      jobDelaySeconds: gauge('job_delay_seconds', 'How long the oldest job that is due has waited'),
    };
    this.#server = createServer(({ url = '' }, response) => {
      this.#answer(url.replace(/\?.*/, '')).then(
        ([status, type, body]) => response.writeHead(status, { 'content-type': type }).end(body),
        () => response.writeHead(500).end(),
      );
    });
  }

  /** Without a port it takes the usual one, or any if that is in use. Gives its address. */
  async listen(host: string, port: number | undefined): Promise<string> {
    try {
      await once(this.#server.listen(port ?? USUAL_PORT, host), 'listening');
    } catch (error) {
      if (port === undefined) return this.listen(host, 0);
      const settings = 'LONGTABLE_MONITOR_HOST and LONGTABLE_MONITOR_PORT';
      throw new InputError(`Cannot serve health and metrics (${settings}): ${(error as Error).message}`);
    }
    return `http://${host.includes(':') ? `[${host}]` : host}:${(this.#server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(path: string): Promise<[status: number, type: string, body: string]> {
    if (path !== '/health' && path !== '/metrics') return [404, 'text/plain', 'There are /health and /metrics.\n'];
    const health = await this.probe?.();
    if (path === '/health') {
      const ok = Boolean(health?.gateway && health.store);
      return [ok ? 200 : 503, 'application/json', JSON.stringify({ ok, ...health })];
    }
    for (const [name, gauge] of Object.entries(this.#gauges)) gauge.set(Number(health?.[name as keyof Health] ?? 0));
    return [200, this.#registry.contentType, await this.#registry.metrics()];
  }
}
