import type { Refusal } from '../../src/engine/game.ts';
import type { SheetRefusal } from '../../src/games/systotem/refusals.ts';
import type { Markup } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { Refused } from '../kit/message.ts';
import { quoted } from '../kit/suggest.ts';
import { explainSheetRefusal } from '../systotem/figure-text.ts';

/** These are explained as they are outside a fight. */
const SHEET_REASONS: Record<SheetRefusal['reason'], true> = {
  'not-enough-spirit': true,
  'unknown-speciality': true,
  'npc-cannot-regenerate': true,
  unhurt: true,
  down: true,
  'out-of-range': true,
  unchanged: true,
  'bad-name': true,
  'list-full': true,
};

export function explain(refusal: Refusal, words: Words): Markup {
  if (isAboutSheet(refusal)) return explainSheetRefusal(refusal, words);
  const details = Object.entries(refusal.details).map(([name, value]) => [
    name,
    typeof value === 'string' ? quoted(value) : value,
  ]);
  return words.markup(`combat-refused-${refusal.reason}`, Object.fromEntries(details));
}

/** For a check that is made before the rules are asked. */
export function requireNo(objection: Refusal | undefined, words: Words): void {
  if (objection) throw new Refused(explain(objection, words));
}

function isAboutSheet(refusal: Refusal): refusal is SheetRefusal {
  return refusal.reason in SHEET_REASONS;
}
