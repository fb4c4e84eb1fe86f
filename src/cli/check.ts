/** `longtable check`. */
import type { Checked } from '../../commands/match/game-module.ts';
import { LANGUAGES, languageSchema } from '../engine/names.ts';
import { InputError } from '../input-error.ts';
import { wordsIn } from '../text/words.ts';
import { checkDeck } from './check/deck.ts';
import { checkPack, packsIn } from './check/pack.ts';
import { type Checking, fileAt } from './check/request.ts';
import { checkSheets } from './check/sheet.ts';
import { report } from './output.ts';

interface CheckOptions {
  language: string;
  game?: string;
  pack?: string[];
  json?: boolean;
}

const CHECKS = new Map<string, (checking: Checking) => Promise<Checked>>([
  ['sheet', checkSheets],
  ['deck', checkDeck],
  ['pack', checkPack],
]);

export async function check(kind: string, path: string, options: CheckOptions): Promise<void> {
  const run = CHECKS.get(kind);
  const kinds = [...CHECKS.keys()].join(', ');
  if (!run) throw new InputError(`"${kind}" is not a kind of file that can be checked. The kinds are: ${kinds}.`);
  const language = languageSchema.safeParse(options.language).data;
  if (!language) throw new InputError(`--language takes one of ${LANGUAGES.join(', ')}; not "${options.language}".`);

  const words = wordsIn(language);
  const file = await fileAt(path);
  const packs = await packsIn(options.pack ?? [], words);
  const { problems, value, summary } = await run({ file, words, packs, game: options.game });
  const ok = problems.length === 0;
  report(
    options,
    { ok, problems, value: value ?? null },
    [...summary, ...problems.map(({ where, message }) => `${where}: ${message}`)].join('\n'),
  );
  if (!ok) process.exitCode = 1;
}
