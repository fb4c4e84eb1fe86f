/** A sheet's figures and refusals in words. */
import type { Figure } from '../../src/games/systotem/adjust.ts';
import type { SheetRefusal } from '../../src/games/systotem/refusals.ts';
import { skillIn } from '../../src/games/systotem/terms.ts';
import type { Markup } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { quoted } from '../kit/suggest.ts';
import { traitName } from './roll-text.ts';

export function figureName(figure: Figure, words: Words): string {
  if (figure.kind === 'characteristic') return traitName(figure.characteristic, words);
  if (figure.kind === 'skill') return skillIn(words.language, figure.name);
  return 'name' in figure ? figure.name : words.text(`systotem-${figure.kind}`);
}

export function explainSheetRefusal({ reason, details }: SheetRefusal, words: Words): Markup {
  const values = Object.entries(details).map(([name, value]) => [
    name,
    typeof value === 'string' ? quoted(value) : value,
  ]);
  return words.markup(`systotem-refused-${reason}`, Object.fromEntries(values));
}
