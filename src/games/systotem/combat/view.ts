/** What a seat, the GM or a spectator sees of a fight. What the viewer may not know of an NPC is absent (Y5). */
import type { Seat } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import type { Rulebook } from '../content.ts';
import type { Health, OpenSheet } from '../figures.ts';
import type { Boost, Roll } from '../roll.ts';
import type { Sheet } from '../sheet.ts';
import type { Outcome } from '../test.ts';
import type { Aim, Deed, Order, Side } from './actions.ts';

/** A fighter by name as well as by seat, since fighters leave. */
export interface Who {
  seat: Seat;
  name: string;
  npc: boolean;
}

/** `shaken`: it spent Spirit against a knock-out, and does nothing for the rest of the round (Y23). */
export type Status = 'fit' | 'shaken' | 'knocked-out' | 'down';

/** What a fighter is awaited for. The first three are answered with a deed. */
export type Question =
  | { kind: 'declare' }
  /** Its place has come, and it has no deed that makes sense. */
  | { kind: 'act' }
  /** It held its action, and everyone else has acted (Y13). */
  | { kind: 'last-call' }
  /** `counter`: the attack is itself a counter-attack, and so cannot be countered. */
  | { kind: 'defend'; attacker: Who; weapon: Names; counter: boolean }
  | { kind: 'resist' };

/** Why the next round waits for the GM. `ready`: whatever stopped the fight has passed. */
export type Pause = 'nobody-left' | 'one-side' | 'nobody-to-ask' | 'ready';

/** All that a fighter's rolls and reactions depend on. */
export interface Footing {
  sheet: OpenSheet;
  status: Status;
  concentrating: boolean;
  reactionsLeft: number;
  /** On its next action or reaction: 0 or less (Y12). */
  penalty: number;
  /** The GM's, for its next attack, test or active defence. */
  modifier: number;
}

export interface FighterFigures extends Footing {
  /** The life in each box. The first is the first to empty. */
  boxes: number[];
  lifePerBox: number;
  spirit: number;
  spiritLeft: number;
  /** In a whole round. */
  reactions: number;
  /** The running total (Y19). */
  damage: number;
  /** With its usual skill. */
  passiveDefence: number;
}

export interface FighterSecrets {
  /** As it stands now, notes included. */
  sheet: Sheet;
  declaration: Deed | null;
  standing: Aim | null;
  /** Whether `redeclare` would be heard now. */
  mayRedeclare: boolean;
  /** The id of the weapon that it would counter with. */
  weaponInHand: string;
  /** Under `turns`, the skill of its next initiative roll. */
  plannedSkill: string;
  brace: Boost;
}

export interface FighterView extends Who {
  side: Side;
  /** Until this round's is rolled, the last round's. Null if it rolled none. */
  initiative: number | null;
  /** It acts at the same moment as the fighter listed before it (Y10). */
  withPrevious: boolean;
  /** `declared` is only for the phase `declaring`, where a standing attack counts as a declaration. */
  turn: 'to-come' | 'declared' | 'holding' | 'acted';
  awaited: Question | null;
  health: Health;
  status: Status;
  concentrating: boolean;
  conditions: string[];
  /** A player character's are public. An NPC's are for its own seat and the GM. */
  figures?: FighterFigures;
  /** For its own seat and the GM. */
  secrets?: FighterSecrets;
}

export interface SeenRoll {
  total: number;
  detail?: Roll;
}

/** A hit that armour stops whole counts as soaked. */
export type AttackOutcome = 'missed' | 'soaked' | 'wounded';

interface Numbered {
  /** From 1, within the fight. */
  number: number;
  round: number;
  who: Who;
  roll: SeenRoll;
  /** The skill of its initiative, if it then acted with another (Y9). */
  plannedSkill?: string;
  voided: boolean;
}

export interface AttackReport extends Numbered {
  kind: 'attack';
  target: Who;
  weapon: Names;
  counter: boolean;
  /** An NPC's passive defence is a figure of its sheet, not a roll, and so has no `total` for players. */
  defence: { kind: 'passive'; total?: number } | { kind: 'active'; roll: SeenRoll };
  outcome: AttackOutcome;
  /** These two are for a hit. `dealt` is the damage less the armour, and the soak had to exceed `toExceed`. */
  soak?: SeenRoll;
  harm?: { damage: number; armour: number; dealt: number; toExceed: number };
}

export interface TestReport extends Numbered {
  kind: 'test';
  /** If it had a difficulty. */
  success?: boolean;
  against?: Outcome & { difficulty: number };
}

export type Report = AttackReport | TestReport;

export interface View {
  rulebook: Rulebook;
  order: Order;
  /** 0 before the first. During a pause, the one that has just ended. */
  round: number;
  phase: 'declaring' | 'acting' | 'paused' | 'over';
  /** In the phase `paused`, where the GM is awaited. */
  pause: Pause | null;
  /** In acting order. */
  fighters: FighterView[];
  /** Either of the two may have left since. */
  latestBlow: { attacker: Seat; target: Seat; outcome: AttackOutcome } | null;
  /** Those that can still be corrected, the oldest first, as the table was told them. */
  publicResults: Report[];
  /** For the GM alone: the same, in full. */
  results?: Report[];
}
