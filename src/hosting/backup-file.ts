/**
 * A backup is lines of JSON: a heading, one line for each thing saved, and a last line with the checksum of the rest.
 * The checksum leaves out line ends and the encoding, so a file that has been through another system still reads.
 */
import { createHash, randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { InputError } from '../input-error.ts';
import { linesOfFile } from './file-lines.ts';

const FORMAT = 1;

const scope = z.string().regex(/^\S+$/);
const entrySchema = z.discriminatedUnion('type', [
  /** Its value is kept as it was stored, even if it is damaged. */
  z.object({ type: z.literal('record'), scope, key: z.string(), value: z.string().min(1) }),
  z.object({ type: z.literal('job'), scope, id: z.string(), due: z.number(), payload: z.string() }),
  /** A kept sandbox's side of things, which Discord would hold: its messages and its uploads. */
  z.object({
    type: z.literal('sandbox-file'),
    path: z.string().regex(/^(world\.json|files\/\d+)$/),
    base64: z.base64(),
  }),
]);
export type Entry = z.infer<typeof entrySchema>;

const headingSchema = z.object({ longtable: z.literal('backup'), format: z.int(), madeAt: z.string() });
const endSchema = z.object({ type: z.literal('end'), sha256: z.string() });

/** The file appears only once it is whole and on disk. It holds every secret, so only its owner may read it. */
export async function writeBackup(file: string, entries: AsyncIterable<Entry>): Promise<void> {
  const unfinished = `${file}.${randomBytes(4).toString('hex')}.part`;
  try {
    await pipeline(linesFor(entries), createWriteStream(unfinished, { mode: 0o600, flush: true }));
    await rename(unfinished, file);
  } catch (error) {
    await rm(unfinished, { force: true });
    throw error instanceof Error && 'syscall' in error
      ? new InputError(`Cannot write ${file}: ${error.message}`)
      : error;
  }
}

/** It throws at the end if the file is not whole, so go through it once before acting on any entry. */
export async function* readBackup(file: string): AsyncGenerator<Entry> {
  const hash = createHash('sha256');
  const refusal = (problem: string): InputError => new InputError(`${file} ${problem}`);
  let stage: 'heading' | 'body' | 'end' = 'heading';
  let unreadable: number | undefined;
  for await (const { number, text } of linesOfFile(file)) {
    if (unreadable) throw refusal(`is damaged at line ${unreadable}.`);
    if (stage === 'end') throw refusal(`goes on at line ${number}, after the end of the backup.`);
    const value = jsonOf(text);
    const entry = entrySchema.safeParse(value).data;
    if (stage === 'heading') {
      const format = headingSchema.safeParse(value).data?.format;
      if (format === undefined) throw refusal('is not a Longtable backup, or its first line is damaged.');
      if (format !== FORMAT) throw refusal(`is a backup of format ${format}, and this release reads format ${FORMAT}.`);
      stage = 'body';
    } else if (entry) yield entry;
    else {
      const end = endSchema.safeParse(value).data;
      if (end && end.sha256 !== hash.copy().digest('hex')) throw refusal('is damaged: it does not match its checksum.');
      if (end) stage = 'end';
      else unreadable = number;
    }
    hash.update(text);
  }
  if (stage === 'heading') throw refusal('is empty.');
  if (stage === 'body') throw refusal('is cut short: its last line is missing or damaged.');
}

/** Whether a file begins as a backup does, or has nothing in it. */
export async function mayBeOverwritten(file: string): Promise<boolean> {
  for await (const { text } of linesOfFile(file)) return headingSchema.safeParse(jsonOf(text)).success;
  return true;
}

async function* linesFor(entries: AsyncIterable<Entry>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const line = (value: object): string => {
    const text = JSON.stringify(value);
    hash.update(text);
    return `${text}\n`;
  };
  yield line({ longtable: 'backup', format: FORMAT, madeAt: new Date().toISOString() });
  for await (const entry of entries) yield line(entry);
  yield line({ type: 'end', sha256: hash.copy().digest('hex') });
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
