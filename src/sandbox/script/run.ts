import { accessSync, constants, mkdirSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { InputError } from '../../input-error.ts';
import { Session, type SessionOptions } from '../session.ts';
import { type SaveFile, savingIn } from './events.ts';
import { linesOf } from './lines.ts';
import { isBlankOrComment } from './parse.ts';
import { asJson, asTranscript } from './report.ts';
import { Script } from './script.ts';

interface RunOptions extends Omit<SessionOptions, 'clockRuns'> {
  /** A path, or `-` for `input`. */
  file: string;
  json?: boolean | undefined;
  outDir?: string | undefined;
  input: Readable;
  output: Writable;
}

/** `longtable script`. Gives the exit status: 1 if any step had an error. */
export async function runScript({ file, json, outDir, input, output, ...options }: RunOptions): Promise<0 | 1> {
  const source = file === '-' ? input : await openScript(file);
  let session: Session | undefined;
  try {
    if (outDir !== undefined) prepareFolder(outDir);
    const lines = linesOf(source);
    // Standard input may be waiting for an answer, so nothing of it is read ahead.
    const first: string | undefined = file === '-' ? undefined : (await lines.next()).value;
    session = await Session.start({ ...options, seed: options.seed ?? seedNamedBy(first) });
    // A transcript can name a file without its being written anywhere.
    const saveFile: SaveFile = json || outDir !== undefined ? savingIn(session.chat, outDir) : ({ name }) => name;
    const script = new Script(session, { folder: file === '-' ? '.' : dirname(file), saveFile });
    const report = json ? asJson : asTranscript;
    let status: 0 | 1 = 0;
    let number = 0;
    for await (const line of after(first, lines)) {
      number++;
      if (isBlankOrComment(line)) continue;
      const result = await script.step(line);
      if (result.error) status = 1;
      if (!(await write(output, report(number, line, result)))) break;
    }
    return status;
  } finally {
    if (source !== input) source.destroy();
    await session?.close();
  }
}

/** A script whose steps depend on a shuffle begins with `# seed: NAME`. */
function seedNamedBy(firstLine = ''): string | undefined {
  return /^#\s*seed:\s*(\S+)/.exec(firstLine)?.[1];
}

async function* after(first: string | undefined, rest: AsyncIterable<string>): AsyncGenerator<string> {
  if (first !== undefined) yield first;
  yield* rest;
}

async function openScript(file: string): Promise<Readable> {
  const refuse = (reason: string): never => {
    throw new InputError(`Cannot read the script ${file}: ${reason}.`);
  };
  const handle = await open(file).catch(({ code, message }) =>
    refuse(code === 'ENOENT' ? 'there is no such file' : message),
  );
  if (!(await handle.stat()).isDirectory()) return handle.createReadStream();
  await handle.close();
  return refuse('it is a folder');
}

function prepareFolder(outDir: string): void {
  try {
    mkdirSync(outDir, { recursive: true });
    accessSync(outDir, constants.W_OK);
  } catch (error) {
    throw new InputError(`Cannot write files in ${outDir} (--out): ${(error as Error).message}`, { cause: error });
  }
}

/** False once the reader has gone, as `head` does. */
function write(output: Writable, text: string): Promise<boolean> {
  if (output.listenerCount('error') === 0) output.on('error', () => {});
  return new Promise((resolve) => output.write(text, (error) => resolve(!error)));
}
