/** `longtable backup` and `longtable restore`. */
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { MINUTE } from '../clock.ts';
import { entriesIn, isHalfRestored, refill, requireWhole } from '../hosting/backup.ts';
import { type Entry, mayBeOverwritten, readBackup, writeBackup } from '../hosting/backup-file.ts';
import { hasWorld, restoreSandboxFiles, sandboxFilesIn } from '../hosting/sandbox-files.ts';
import { InputError } from '../input-error.ts';
import { keptFolder, keptPlace, lock, type Place } from '../sandbox/place.ts';
import { readSettings } from '../settings.ts';
import { openStore } from '../store/open.ts';
import { type Store, StoreUnavailable } from '../store/store.ts';
import { report } from './output.ts';

interface Options {
  json?: boolean;
  sandbox?: string;
  replace?: boolean;
}

interface Counts {
  records: number;
  jobs: number;
}

export async function backup(file: string, options: Options): Promise<void> {
  const { sandbox } = options;
  if (sandbox !== undefined && !existsSync(keptFolder(readSettings().dataFolder, sandbox))) {
    throw new InputError(`There is no kept sandbox called "${sandbox}".`);
  }
  if (existsSync(file) && !(await mayBeOverwritten(file))) {
    throw new InputError(`${file} is there already and is not a backup, so it was left alone. Choose another name.`);
  }
  await withStore(sandbox, async (store, place) => {
    await requireWhole(store);
    if (
      existsSync(file) &&
      (await store.scopes()).length === 0 &&
      (await countIn(file).catch(() => undefined))?.records
    ) {
      throw new InputError(
        `The store is empty, so the backup in ${file} was left alone. Check REDIS_URL and LONGTABLE_DATA.`,
      );
    }
    await save(file, store, sandbox === undefined ? undefined : place);
    const counts = await countIn(file);
    report(options, { ok: true, file, ...counts }, `Saved ${inWords(counts)} in ${file}.`);
  });
}

export async function restore(file: string, options: Options): Promise<void> {
  const counts = await countIn(file);
  await withStore(options.sandbox, async (store, place) => {
    const sandbox = options.sandbox === undefined ? undefined : place;
    const held = sandbox && lock(sandbox);
    try {
      const isInUse = (await store.scopes()).length > 0 && !(await isHalfRestored(store));
      if (isInUse && !options.replace) {
        throw new InputError(
          'The store is not empty, so nothing was changed. To replace what it holds, stop the bot and add --replace.',
        );
      }
      const replaced = isInUse ? await setAside(store, sandbox) : undefined;
      await refill(store, readBackup(file));
      // A sandbox that has messages keeps them, as Discord would.
      if (sandbox && !hasWorld(sandbox.folder)) await restoreSandboxFiles(sandbox.folder, readBackup(file));
      const aside = replaced ? ` What the store held before is in ${replaced}.` : '';
      report(options, { ok: true, file, ...counts, replaced }, `Restored ${inWords(counts)} from ${file}.${aside}`);
    } finally {
      held?.release();
    }
  });
}

async function withStore(
  sandbox: string | undefined,
  work: (store: Store, place: Place) => Promise<void>,
): Promise<void> {
  const { redisUrl, dataFolder } = readSettings();
  const place = sandbox === undefined ? { folder: dataFolder, namespace: 'bot' } : keptPlace(dataFolder, sandbox);
  const store = await openStore({ ...place, redisUrl, timeoutMs: MINUTE });
  try {
    await work(store, place);
  } catch (error) {
    throw error instanceof StoreUnavailable ? new InputError(`${error.message}. Run the command again.`) : error;
  } finally {
    await store.close();
  }
}

function save(file: string, store: Store, sandbox: Place | undefined): Promise<void> {
  async function* entries(): AsyncGenerator<Entry> {
    yield* entriesIn(store);
    if (sandbox) yield* sandboxFilesIn(sandbox.folder);
  }
  return writeBackup(file, entries());
}

async function setAside(store: Store, sandbox: Place | undefined): Promise<string> {
  const { dataFolder } = readSettings();
  const file = join(dataFolder, `replaced-${new Date().toISOString().replaceAll(':', '-')}.jsonl`);
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  await save(file, store, sandbox);
  return file;
}

/** Reads the whole file, and so proves that it is sound. */
async function countIn(file: string): Promise<Counts> {
  const counts = { record: 0, job: 0, 'sandbox-file': 0 };
  for await (const { type } of readBackup(file)) counts[type]++;
  return { records: counts.record, jobs: counts.job };
}

function inWords({ records, jobs }: Counts): string {
  return `${records} record${records === 1 ? '' : 's'} and ${jobs} job${jobs === 1 ? '' : 's'}`;
}
