import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '../src/package-root.ts';

const PAUSE_BEFORE_RESTART_MS = 250;

/** `longtable start` as a host runs it: in a process of its own, which is started again whenever it ends. */
export class BotProcess extends EventEmitter<{ up: []; down: [] }> {
  /** Each line of its log, over all its lives. */
  readonly log: string[] = [];
  /** How often it ended by itself, once it had started. */
  crashes = 0;
  isUp = false;
  #child: ChildProcess | undefined;
  #isWanted = true;
  readonly #supervising: Promise<number | null>;

  constructor(
    private readonly settings: Record<string, string>,
    private readonly folder: string,
  ) {
    super();
    this.setMaxListeners(0);
    this.#supervising = this.#supervise();
  }

  async up(signal?: AbortSignal): Promise<void> {
    if (!this.isUp) await once(this, 'up', { signal });
  }

  /** It comes back by itself. */
  kill(): void {
    this.isUp = false;
    this.#child?.kill('SIGKILL');
  }

  /** For good. Gives its exit status. */
  stop(signal: NodeJS.Signals): Promise<number | null> {
    this.#isWanted = false;
    this.#child?.kill(signal);
    return this.#supervising;
  }

  async #supervise(): Promise<number | null> {
    let status: number | null = null;
    while (this.#isWanted) {
      status = await this.#live();
      if (this.#isWanted) await sleep(PAUSE_BEFORE_RESTART_MS);
    }
    return status;
  }

  async #live(): Promise<number | null> {
    // It has these settings and no others, and its folder has no `.env`, so it cannot meet the host's own.
    const child = spawn(process.execPath, [packagePath('dist', 'src', 'cli', 'main.js'), 'start'], {
      cwd: this.folder,
      env: { ...this.settings, LONGTABLE_MONITOR_PORT: '0' },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    this.#child = child;
    createInterface(child.stderr).on('line', (line) => this.log.push(line));
    createInterface(child.stdout).once('line', () => {
      this.isUp = !child.killed;
      if (this.isUp) this.emit('up');
    });
    const [status] = await once(child, 'close');
    if (this.isUp && !child.killed) this.crashes++;
    this.isUp = false;
    this.emit('down');
    return status;
  }
}
