/** The form in which a GM types one figure. */
import type { Change } from '../../../src/games/systotem/adjust.ts';
import type { Words } from '../../../src/text/words.ts';
import type { Given } from '../../kit/given.ts';
import { type Field, Refused } from '../../kit/message.ts';
import { signedNumberIn } from '../../kit/numbers.ts';
import { quoted } from '../../kit/suggest.ts';
import type { Path } from '../../match/game-module.ts';
import { FILLED, type FightDecision } from './screen.ts';

const LONGEST_FIGURE = 8;

export function figureForm(title: string, look: Pick<Field, 'label' | 'hint'>, path: Path): FightDecision {
  const field: Field = { ...look, name: 'value', type: 'line', required: true, longest: LONGEST_FIGURE };
  return { form: { title, fields: [field] }, submitsTo: [...path, FILLED] };
}

/** With a sign it is a shift, and without one a new value. */
export function changeIn(given: Given, words: Words): Change {
  const { value, signed } = numberIn(given, words);
  return signed ? { by: value } : { to: value };
}

export function numberIn(given: Given, words: Words): { value: number; signed: boolean } {
  const typed = given.text('value') ?? '';
  const number = signedNumberIn(typed);
  if (!number) throw new Refused(words.markup('combat-refused-not-a-number', { typed: quoted(typed) }));
  return number;
}
