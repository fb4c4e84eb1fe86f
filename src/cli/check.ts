import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { systotemContent } from '../content/systotem.ts';
import { LANGUAGES, languageSchema, sortedByName } from '../engine/names.ts';
import { sentenceCase } from '../files/clean-text.ts';
import { problemText } from '../files/problem.ts';
import { FILE_LIMITS } from '../files/sheets/limits.ts';
import { readSheets } from '../files/sheets/read.ts';
import type { Sheet } from '../games/systotem/sheet.ts';
import { InputError } from '../input-error.ts';
import { wordsIn } from '../text/words.ts';
import { report } from './output.ts';

interface CheckOptions {
  language: string;
  json?: boolean;
}

/** `longtable check`. */
export async function check(kind: string, file: string, options: CheckOptions): Promise<void> {
  if (kind !== 'sheet')
    throw new InputError(`"${kind}" is not a kind of file that can be checked. The kinds are: sheet.`);
  const language = languageSchema.safeParse(options.language).data;
  if (!language) throw new InputError(`--language takes one of ${LANGUAGES.join(', ')}; not "${options.language}".`);

  const words = wordsIn(language);
  const result = readSheets(
    { name: basename(file), bytes: await startOf(file) },
    { language, weapons: systotemContent().weapons },
  );
  const remarks = (result.ok ? result.notes : result.problems).map((one) => problemText(one, words));
  const value = result.ok ? result.sheets.map(canonical) : null;
  report(
    options,
    { ok: result.ok, problems: result.ok ? [] : remarks, value },
    [
      ...(value ?? []).map(({ name }) => `✓ ${name}`),
      ...remarks.map(({ where, message }) => `${where}: ${message}`),
    ].join('\n'),
  );
  if (!result.ok) process.exitCode = 1;
}

/** One byte past the limit is enough to refuse a file of any size. */
async function startOf(file: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(file, { end: FILE_LIMITS.bytes }));
  } catch (error) {
    throw new InputError(`Cannot read ${file}: ${error instanceof Error ? error.message : error}`);
  }
}

/** Skills and counters can be a file's keys, whose case and order say nothing about the character. */
function canonical(sheet: Sheet): Sheet {
  const tidied = <Item extends { name: string }>(items: Item[]): Item[] =>
    sortedByName(items.map((item) => ({ ...item, name: sentenceCase(item.name) })));
  return { ...sheet, skills: tidied(sheet.skills), counters: tidied(sheet.counters) };
}
