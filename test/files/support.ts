import { readFileSync } from 'node:fs';
import { systotemContent } from '../../src/content/systotem.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import { problemText, readSheets } from '../../src/files/sheets/read.ts';
import { wordsIn } from '../../src/text/words.ts';

export const { weapons } = systotemContent();
export const PARTY_CSV = readFileSync('examples/party.csv', 'utf8');
export const PARTY_YAML = readFileSync('examples/party.yaml', 'utf8');

export function read(content: string | Uint8Array, language = 'en') {
  return readSheets({ name: 'party.txt', bytes: Buffer.from(content) }, { language, weapons });
}

/** Each in English, once it is known that every language can word it. */
export function worded(problems) {
  for (const language of LANGUAGES) for (const one of problems) problemText(one, wordsIn(language));
  return problems.map((one) => problemText(one, wordsIn('en'))).map(({ where, message }) => `${where}: ${message}`);
}

function accepted(content, language?) {
  const result = read(content, language);
  if (!result.ok) throw new Error(worded(result.problems).join('\n'));
  return result;
}

export const sheetsIn = (content, language?) => accepted(content, language).sheets;
export const notesOn = (content) => worded(accepted(content).notes);
export const problemsIn = (content) => worded(read(content).problems ?? []);
