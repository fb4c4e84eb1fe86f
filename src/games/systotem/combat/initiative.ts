/** The order of a round (Y9, Y10, Y17). */
import { ratingOf } from '../figures.ts';
import { formulaFor, rollFormula } from '../roll.ts';
import { announceAsSeen, type Draft } from './draft.ts';
import { isAble, whoIs } from './fighter.ts';
import { plannedSkillOf } from './intentions.ts';
import { seenRoll } from './reports.ts';
import type { Fighter, Place, State } from './state.ts';

/** Negative if `one` acts first, and 0 if they act at once. Those without a place come last. */
export function byPlace(one: Place | null, other: Place | null): number {
  if (!one || !other) return Number(!one) - Number(!other);
  return other.total - one.total || other.tieBreak - one.tieBreak;
}

/** Everyone at the top of a round; later, newcomers and those who were woken. */
export function withoutInitiative({ fighters, round }: State): Fighter[] {
  return fighters.filter((fighter) => isAble(fighter) && fighter.initiative?.round !== round);
}

export function rollInitiative(draft: Draft, fighters: Fighter[]): void {
  const { state, random } = draft;
  const { rulebook, round, place } = state;
  const rolls = fighters.map((fighter) => {
    const { sheet } = fighter;
    const skill = plannedSkillOf(state, fighter);
    const roll = rollFormula(formulaFor(sheet, rulebook, { trait: 'initiative', skill }), random);
    const tieBreak = ratingOf(sheet, rulebook, 'spider') + ratingOf(sheet, rulebook, 'owl');
    fighter.initiative = { round, skill, total: roll.total, tieBreak };
    const tooLate = place !== null && byPlace(fighter.initiative, place) < 0;
    if (tooLate) fighter.turn = 'acted';
    return { who: whoIs(fighter), roll, tooLate, place: fighter.initiative };
  });

  state.fighters.sort((one, other) => byPlace(one.initiative, other.initiative));
  rolls.sort((one, other) => byPlace(one.place, other.place));
  announceAsSeen(draft, (sees) => ({
    type: 'initiative',
    rolls: rolls.map(({ who, roll, tooLate }) => ({ who, roll: seenRoll(roll, sees(who)), tooLate })),
  }));
}

/** Whoever has the highest place that is still to come: several, if they tie throughout. */
export function nextToAct({ fighters }: State): Fighter[] {
  const waiting = fighters.filter(({ turn, initiative }) => turn === 'to-come' && initiative);
  return waiting.filter(({ initiative }) => byPlace(initiative, waiting[0]?.initiative ?? null) === 0);
}
