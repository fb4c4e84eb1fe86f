/** The Storyteller's rulings and adjustments (P9, P17). */
import { GM_SEAT } from '../../src/engine/game.ts';
import { type Change, FIGURES } from '../../src/games/petal/actions.ts';
import { SIDES } from '../../src/games/petal/board.ts';
import { rangeOf } from '../../src/games/petal/storyteller.ts';
import { playButton } from '../controls.ts';
import type { Given } from '../kit/given.ts';
import { type Choice, type Field, Refused } from '../kit/message.ts';
import { signedNumberIn } from '../kit/numbers.ts';
import { quoted } from '../kit/suggest.ts';
import type { Path } from '../match/game-module.ts';
import { changeText } from './describe.ts';
import { type DuelDecision, type DuelDesk, labelOf } from './desk.ts';
import { narrationOf, textField, typedText } from './narration.ts';

const USUAL = [
  ['dice', [1, 2, -1, -2]],
  ['boxes', [1, -1]],
  ['spent', [1]],
  ['fatigue', [1, -1]],
] as const;
const USUAL_CHANGES: Change[] = USUAL.flatMap(([figure, amounts]) =>
  amounts.flatMap((by) => SIDES.map((side) => ({ side, figure, by }))),
);

export function rulingChoices(desk: DuelDesk): Choice[] {
  const { view, words } = desk;
  const isPossible = ({ side, figure, by }: Change): boolean => {
    const [least, most] = rangeOf(view.fighters[side], figure);
    return least <= view.fighters[side][figure] + by && view.fighters[side][figure] + by <= most;
  };
  const choices = USUAL_CHANGES.filter(isPossible).map((change) => ({
    value: keyOf(change),
    label: changeText(labelOf(desk, change.side), change.figure, change.by, words),
  }));
  return [{ value: 'nothing', label: words.text('petal-ruling-nothing') }, ...choices];
}

export function decideRuling(desk: DuelDesk, [verb, subject, key]: Path, given: Given): DuelDecision | undefined {
  const move = { seat: GM_SEAT, next: [] };
  if (verb === 'rule' && key) {
    const change = USUAL_CHANGES.find((each) => keyOf(each) === key);
    return { ...move, action: { type: 'rule', question: Number(subject), change, text: narrationOf(desk, given) } };
  }
  if (verb !== 'adjust') return undefined;
  if (subject !== 'done') return adjustmentForm(desk);
  return { ...move, action: { type: 'adjust', change: changeIn(desk, given), text: typedText(given) } };
}

function adjustmentForm(desk: DuelDesk): DuelDecision {
  const { view, words } = desk;
  const options = SIDES.flatMap((side) =>
    FIGURES.map((figure) => ({
      value: `${side}.${figure}`,
      label: `${labelOf(desk, side)} · ${words.text(`petal-figure-${figure}`)} · ${view.fighters[side][figure]}`,
    })),
  );
  const value = { label: words.text('petal-field-value'), hint: words.text('petal-field-value.hint') };
  const fields: Field[] = [
    { name: 'figure', label: words.text('petal-field-figure'), type: 'menu', options, required: true },
    { name: 'value', ...value, type: 'line', longest: 6, required: true },
    textField(words.text('petal-field-narration')),
  ];
  return { form: { title: words.text('petal-form-adjust'), fields }, submitsTo: ['adjust', 'done'] };
}

/** "12" sets a figure, and "+2" or "-1" changes it. */
function changeIn({ view, words }: DuelDesk, given: Given): Change {
  const [sideKey, figureKey] = (given.text('figure') ?? '').split('.');
  const side = SIDES.find((each) => each === sideKey);
  const figure = FIGURES.find((each) => each === figureKey);
  const typed = given.text('value') ?? '';
  const number = signedNumberIn(typed);
  if (!side || !figure || !number) {
    throw new Refused(words.markup('petal-refused-bad-figure', { typed: quoted(typed) }), playButton(words));
  }
  return { side, figure, by: number.signed ? number.value : number.value - view.fighters[side][figure] };
}

function keyOf({ side, figure, by }: Change): string {
  return [side, figure, by].join('.');
}
