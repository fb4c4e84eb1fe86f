/** A kept sandbox's messages and uploads go into its backup, so that a copy of it can be played on from. */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Entry } from './backup-file.ts';

const WORLD = 'world.json';

/** The world comes last, since it is what marks a sandbox as having one. */
export function* sandboxFilesIn(folder: string): Generator<Entry> {
  const uploads = existsSync(join(folder, 'files')) ? readdirSync(join(folder, 'files')) : [];
  for (const path of [...uploads.filter((name) => /^\d+$/.test(name)).map((name) => `files/${name}`), WORLD]) {
    if (existsSync(join(folder, path)))
      yield { type: 'sandbox-file', path, base64: readFileSync(join(folder, path), 'base64') };
  }
}

export function hasWorld(folder: string): boolean {
  return existsSync(join(folder, WORLD));
}

export async function restoreSandboxFiles(folder: string, entries: AsyncIterable<Entry>): Promise<void> {
  mkdirSync(join(folder, 'files'), { recursive: true });
  for await (const entry of entries) {
    if (entry.type === 'sandbox-file') writeFileSync(join(folder, entry.path), entry.base64, 'base64');
  }
}
