/** Regeneration in combat (Y24). Wounds and reactions break a concentration through their tolls. */
import { regenerate, roundsToRegenerate } from '../spirit.ts';
import { announce, announceAsSeen, type Draft } from './draft.ts';
import { isConcentrating, whoIs } from './fighter.ts';
import { shapeOf } from './reports.ts';
import type { Fighter, State } from './state.ts';

export function concentrate(draft: Draft, fighter: Fighter, text: string | undefined): void {
  const { state } = draft;
  if (!isConcentrating(fighter)) {
    fighter.concentration = { firstRound: state.round, since: state.lastResult, brokenBy: [] };
  }
  announce(draft, { type: 'concentrating', who: whoIs(fighter), ...progressOf(state, fighter), text });
}

function progressOf({ round, rulebook }: State, { sheet, concentration }: Fighter): { round: number; rounds: number } {
  return { round: round - (concentration?.firstRound ?? round) + 1, rounds: roundsToRegenerate(sheet, rulebook) };
}

/** Does something, and then tells whose concentration it broke. */
export function noticingConcentration<Outcome>(draft: Draft, work: () => Outcome): Outcome {
  const concentrating = draft.state.fighters.filter(isConcentrating);
  const outcome = work();
  for (const fighter of concentrating.filter((each) => !isConcentrating(each))) {
    announce(draft, { type: 'concentration-broken', who: whoIs(fighter) });
  }
  return outcome;
}

/** At the round's end, when the Spirit is paid. */
export function reapConcentration(draft: Draft, fighter: Fighter): void {
  const { state } = draft;
  const { round, rounds } = progressOf(state, fighter);
  const unbroken = isConcentrating(fighter);
  if (unbroken && round < rounds) return;
  fighter.concentration = null;
  if (!unbroken) return;

  const who = whoIs(fighter);
  const healed = regenerate(fighter.sheet);
  if (!healed.ok) {
    announce(draft, { type: 'concentration-broken', who });
    return;
  }
  fighter.sheet = healed.sheet;
  const { regained } = healed;
  announceAsSeen(draft, (sees) => ({ type: 'regenerated', who, regained, shape: shapeOf(state, fighter, sees) }));
}
