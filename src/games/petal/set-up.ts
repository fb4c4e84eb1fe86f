import { bySide, type Fighter, type Side, type Terms } from './board.ts';
import type { OpenWeapon, Power, Ratings } from './content.ts';
import type { State } from './state.ts';

export interface Entry {
  names: Fighter['names'];
  npc: boolean;
  ratings: Ratings;
  /** Without its hidden power, for a duel that must not give that away. */
  weapon: OpenWeapon & { power?: Power };
}

export interface Setup {
  terms: Terms;
  duellists: Record<Side, Entry>;
}

export function initialState({ terms, duellists }: Setup): State {
  return {
    terms,
    fighters: bySide((side) => fighterOf(duellists[side])),
    // So the challenger acts first (P4).
    lastMoved: 'defender',
    fired: 0,
    bystanders: [],
    window: null,
    reachedOut: false,
    questions: [],
    questionsAsked: 0,
    deedsDone: 0,
    lastRoll: null,
    before: bySide(() => ({ spent: 0, boxes: 0 })),
    result: null,
    secrets: bySide((side) => ({ luck: 0, power: duellists[side].weapon.power ?? null, plan: null })),
    queued: {},
  };
}

function fighterOf({ names, npc, ratings, weapon }: Entry): Fighter {
  const { id, icon, attack, defence, special, passive } = weapon;
  return {
    ...{ names, npc, ratings, weapon: { id, names: weapon.names, icon, attack, defence, special, passive } },
    ...{ revealed: null, spent: 0, boxes: 0, fatigue: 0, wounds: 0, dice: 0, lastingDice: 0 },
    ...{ specialsTried: 0, cutsTried: 0, failuresRunning: 0 },
  };
}
