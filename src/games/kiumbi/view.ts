/** What a seat or a spectator sees of a battle. */
import type { Trait } from './content.ts';
import type { Experience, Figures, Training } from './hero.ts';
import type { Side } from './places.ts';
import type { Pool } from './pool.ts';
import type { Options } from './setup.ts';

/** K27, in its order. */
export const CONDITIONS = [
  'mass-attack',
  'enemy-summons',
  'enemy-casts',
  'hero-hurt',
  'friend-dies',
  'low-life',
] as const;
export type Condition = (typeof CONDITIONS)[number];

export interface Pendant {
  condition: Condition;
  card: string | null;
}

export interface Change {
  life: number;
  attack: number;
}

/** A kiumbi on the field. All of it is public. `units.ts` works out its present figures. */
export interface Unit {
  card: string;
  training: Training;
  /** These three are its card's, with its skills. */
  life: number;
  attack: number;
  traits: readonly Trait[];
  /** The round in which it was summoned. */
  arrived: number;
  /** What its portal does to its figures; null until it has stood there at the start of a fight (K18). */
  portal: Change | null;
  /** These three last until the end of the round. The boost and the heal wait for the fight (K16). */
  wounds: number;
  boost: Change;
  heal: number;
  /** Why it is asleep by the ordinary rules (K5, K14), if it is. */
  resting: 'arrived' | 'attacked' | null;
  /** The rounds of magical sleep and of prison that are left, counting this one. */
  lulled: number;
  imprisoned: number;
}

/** A kiumbi, as events and the last fight name it. */
export interface Who {
  side: Side;
  slot: number;
  card: string;
}

export interface SeenPortal {
  /** `neutral`, `helpful`, `harmful` or a portal card's id; null if the viewer does not know it (K10). */
  property: string | null;
  /** Who played a portal card here, last. */
  coveredBy: Side | null;
  knownTo: readonly Side[];
}

/** What everyone sees of a hero. */
export interface Standing {
  faction: string;
  figures: Figures;
  life: number;
  mana: number;
  /** What the last refill brought its mana to, before any burnt away (K23). */
  refill: number;
  graveyard: number;
  /** By slot, from 1 at index 0. */
  field: readonly (Unit | null)[];
  /** The spells cast and the kiumbi dead in this round, which go back to the deck at its end (K22). */
  spent: readonly string[];
  /** The kinds of kiumbi that it has summoned. */
  summoned: readonly string[];
  /** What its kiumbi get if the battle ends now, in whatever way (K6). Empty in an open battle. */
  earned: Experience;
}

export interface SeenHero extends Standing {
  portals: readonly SeenPortal[];
  counts: { hand: number; deck: number; portalCards: number; pendants: number; loaded: number };
}

/** What only a hero's own player sees. */
export interface Secrets {
  /** In the order in which they came. */
  hand: readonly string[];
  /** Sorted by id: cards are drawn from it at random, so it has no order to hide. */
  deck: readonly string[];
  portalCards: readonly string[];
  pendants: readonly Pendant[];
  training: Record<string, Training>;
}

export interface Attack {
  slot: number;
  /** The defender's slots, in the order named. */
  blockers: readonly number[];
}

export interface Fight {
  round: number;
  attacker: Side;
  /** As they were named. `damage` is what each did to the hero. */
  attacks: readonly (Attack & { damage: number })[];
  /** Everyone who died in that round, in order. */
  fallen: readonly Who[];
}

/** `life`: one hero fell. `both-fell` and `last-round`: the one with more life won. `tied` is a draw (K25). */
export const RESULT_REASONS = ['life', 'both-fell', 'last-round', 'tied'] as const;

export interface KiumbiResult {
  winners: Side[];
  reason: (typeof RESULT_REASONS)[number];
}

/** In `opening` both pick their cards; in `turn` the attacker is awaited, and in `blocks` the defender. */
export const PHASES = ['opening', 'turn', 'blocks', 'over'] as const;

/** What a state and its views have in common. */
export interface Battle<Hero extends Standing = Standing> {
  pool: Pool;
  options: Options;
  phase: (typeof PHASES)[number];
  /** From 1; 0 during the opening. */
  round: number;
  /** During the opening, who will start. */
  attacker: Side;
  /** The attacker has summoned or cast in this turn, so it is too late for portal cards (K13). */
  portalsClosed: boolean;
  heroes: Record<Side, Hero>;
  /** During `blocks`, from left to right. */
  attacks: readonly Attack[];
  /** Who has died so far in this round. */
  fallen: readonly Who[];
  /** That of the round before or, if the battle ended in a fight, that one. */
  lastFight: Fight | null;
  result: KiumbiResult | null;
}

export interface View extends Battle<SeenHero> {
  /** Both are null for a spectator or the GM, even once the battle is over: a deck is used again. */
  seat: Side | null;
  own: Secrets | null;
}
