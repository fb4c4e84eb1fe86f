/** The only file that puts Luck or an unrevealed power into words. It is for the Storyteller's panel alone (P3, P14). */
import { foeOf, SIDES, type Side } from '../../src/games/petal/board.ts';
import { LUCK_TO_WIN, luckFrom, nextCutWins } from '../../src/games/petal/luck.ts';
import { DESPERATE } from '../../src/games/petal/powers.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import { partiesAt, powerText } from './describe.ts';
import { type DuelDesk, isStoryteller, who } from './desk.ts';

/** For the Storyteller, 0 or 1. Undefined for anyone else, and for a cut that is really rolled. */
export function trueChanceOfCut(desk: DuelDesk, side: Side): number | undefined {
  const luck = luckKnown(desk, side);
  return luck === undefined ? undefined : Number(nextCutWins(luck, desk.view.fighters[foeOf(side)].boxes));
}

export function secretLines(desk: DuelDesk): Markup[] {
  if (!isStoryteller(desk)) return [];
  const lines = [luckLines, powerLines].flatMap((linesOf) => SIDES.flatMap((side) => linesOf(desk, side)));
  return lines.length > 0 ? [md``, desk.words.markup('petal-secret-heading'), ...lines] : [];
}

export function powerLines(desk: DuelDesk, side: Side): Markup[] {
  const { view, words } = desk;
  const { power } = view.known[side];
  if (!power) return [];
  const { npc, failuresRunning } = view.fighters[side];
  const name = who(desk, side);
  const line = words.markup('petal-secret-power', { name, power: words.name(power.names) });
  const isCue = !npc && failuresRunning >= DESPERATE;
  return [
    md`${line}\n-# ${powerText(partiesAt(desk, side), power)}`,
    ...(isCue ? [words.markup('petal-secret-cue', { name, count: failuresRunning })] : []),
  ];
}

function luckLines(desk: DuelDesk, side: Side): Markup[] {
  const { view, words } = desk;
  const luck = luckKnown(desk, side);
  if (luck === undefined) return [];
  const gain = luckFrom(view.fighters[foeOf(side)].boxes);
  const values = { name: who(desk, side), luck, most: LUCK_TO_WIN, gain };
  const line = words.markup(`petal-secret-luck.${trueChanceOfCut(desk, side) ? 'wins' : 'fails'}`, values);
  return [md`${line}\n-# ${words.text('petal-secret-staged')}`];
}

function luckKnown(desk: DuelDesk, side: Side): number | undefined {
  return isStoryteller(desk) ? desk.view.known[side].luck : undefined;
}
