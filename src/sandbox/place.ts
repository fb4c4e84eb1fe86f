import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../input-error.ts';
import type { Sighting } from './history.ts';
import type { SavedTime } from './movable-clock.ts';
import type { WorldData } from './world/data.ts';

const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,63}$/u;
const FORMAT = 1;

export interface Saved {
  time: SavedTime;
  world: WorldData;
  history: Sighting[];
}

/** Where a sandbox has its data. With a `redisUrl` added, it is what `openStore` takes. */
export interface Place {
  folder: string;
  namespace: string;
}

function newNamespace(): string {
  return `sandbox-${randomBytes(8).toString('hex')}`;
}

export function temporaryPlace(): Place {
  return { folder: mkdtempSync(join(tmpdir(), 'longtable-sandbox-')), namespace: newNamespace() };
}

export function keptFolder(dataFolder: string, name: string): string {
  if (!NAME.test(name)) throw new InputError(`A sandbox's name is 1 to 64 letters, digits, "-" or "_", not "${name}".`);
  return join(dataFolder, 'sandboxes', name.normalize());
}

/**
 * The place of a kept sandbox, which is made if need be. Its namespace is drawn once and kept in its folder, so that
 * a sandbox made anew under an old name never meets the old one's records in Redis.
 */
export function keptPlace(dataFolder: string, name: string): Place {
  const folder = keptFolder(dataFolder, name);
  const file = join(folder, 'namespace');
  try {
    mkdirSync(folder, { recursive: true });
    if (!existsSync(file)) writeFileSync(file, newNamespace());
    const namespace = readFileSync(file, 'utf8').trim();
    if (!/^sandbox-\w+$/.test(namespace)) throw new Error(`${file} is damaged.`);
    return { folder, namespace };
  } catch (error) {
    throw new InputError(`Cannot keep the sandbox in ${folder}. ${(error as Error).message}`, { cause: error });
  }
}

/** Two runs in one kept sandbox would give out the same ids. `wasKilled` says that the last run never let go. */
export function lock({ folder }: Place): { release(): void; wasKilled: boolean } {
  const file = join(folder, 'lock');
  const holder = existsSync(file) ? Number(readFileSync(file, 'utf8')) : 0;
  if (holder > 0 && isRunning(holder)) {
    throw new InputError(`The sandbox in ${folder} is in use by process ${holder}. If it is not, delete ${file}.`);
  }
  writeFileSync(file, String(process.pid));
  return { release: () => rmSync(file, { force: true }), wasKilled: holder > 0 };
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

export function load({ folder }: Place): Saved | undefined {
  const file = join(folder, 'world.json');
  if (!existsSync(file)) return undefined;
  try {
    const saved: Saved & { format: number } = JSON.parse(readFileSync(file, 'utf8'));
    if (saved.format !== FORMAT) throw new Error(`Its format is ${saved.format}, and this release reads ${FORMAT}.`);
    return saved;
  } catch (error) {
    throw new InputError(`Cannot read the kept sandbox ${file}. ${(error as Error).message}`, { cause: error });
  }
}

/** Replaces the file in one move, so that a run that is killed leaves the last step's. */
export function save({ folder }: Place, saved: Saved): void {
  const file = join(folder, 'world.json');
  writeFileSync(`${file}.new`, JSON.stringify({ format: FORMAT, ...saved }));
  renameSync(`${file}.new`, file);
}
