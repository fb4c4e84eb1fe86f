/** The parts that a state and a view have in common. A `card` is always a key of `cards`. */
import { z } from 'zod';
import { changeSchema, DURATIONS } from './vocabulary/effects.ts';
import { KEYWORDS, TRAITS, WILL_KINDS } from './vocabulary/terms.ts';

export const SIDES = ['south', 'north'] as const;
export const seat = z.enum(SIDES);
export type Side = z.infer<typeof seat>;

export function opponentOf(side: Side): Side {
  return side === 'south' ? 'north' : 'south';
}

/** Each is a priority window (W7, W34), but for `mulligan` and the two that declare. */
export const STEPS = [
  'mulligan',
  'before-draw',
  'after-draw',
  'before-recovery',
  'after-recovery',
  'main',
  'battle-start',
  'before-attack',
  'declare-attack',
  'after-attack',
  'before-block',
  'declare-block',
  'after-block',
  'first-strike',
  'damage',
  'battle-end',
  'before-end',
  'end',
  'cleanup',
] as const;
export type Step = (typeof STEPS)[number];

/** Where a player can ask to be stopped (W21). `my-play` keeps priority after each of their own plays. */
export const STOPS = [
  'my-draw',
  'my-recovery',
  'my-end',
  'their-draw',
  'their-recovery',
  'their-main',
  'their-battle',
  'damage',
  'my-play',
  'resolution',
] as const;
export type Stop = (typeof STOPS)[number];

/** Passing in advance ends when the chase is empty, after the battle, in the End phase, or at one's own Main phase. */
export const SKIP_POINTS = ['chase', 'battle', 'end', 'my-turn'] as const;
export const skipSchema = z.object({ until: z.enum(SKIP_POINTS), noBlocks: z.boolean() });
export type Skip = z.infer<typeof skipSchema>;

/** A card gets a new one whenever it changes zones (W4). They count up, and a card in a deck has none. */
const id = z.int().min(0);
const count = z.int().min(0);
/** A card's or a chase item's id, or a player. */
export const targetSchema = z.union([id, seat]);
export type Target = z.infer<typeof targetSchema>;

/** `ruler` is the ruler area, and `aside` holds cards from a deck while an effect looks at them. */
export const PLACES = ['field', 'ruler', 'hand', 'graveyard', 'removed', 'chase', 'aside', 'deck', 'stones'] as const;
export type Place = (typeof PLACES)[number];

export const pieceSchema = z.object({
  id,
  card: z.string(),
  owner: seat,
  /** The controller. */
  seat,
  zone: z.enum(PLACES),
  /** Its J-Ruler face is up. */
  flipped: z.boolean(),
});
export type Piece = z.infer<typeof pieceSchema>;

/** A card in the field or the ruler area. */
export const permanentSchema = pieceSchema.extend({
  rested: z.boolean(),
  damage: count,
  /** The turn in which it came under its controller (W30). */
  since: count,
  /** Its age among continuous effects (W55). */
  stamp: id,
  counters: z.array(z.object({ counter: z.string(), count })),
  host: id.nullable(),
  /** It will miss its next Recovery. */
  frozen: z.boolean(),
  /** Who gets it back at the end of the turn. */
  lentBy: seat.nullable(),
  x: count,
  awakened: z.boolean(),
});
export type Permanent = z.infer<typeof permanentSchema>;

/** Something in the chase, or on its way there. */
export const itemSchema = z.object({
  id,
  seat,
  /** For a card that is played, the card itself, with this item's id. */
  source: pieceSchema,
  /**
   * A number is an index among the abilities of the source's face. `later` is what a chant left for the end of the
   * turn, and `manual` an ability announced by hand.
   */
  what: z.union([count, z.enum(['card', 'later', 'judgment', 'explode', 'bane', 'drain', 'manual'])]),
  x: count,
  awakened: z.boolean(),
  /** It was played from the graveyard (W48). */
  remnant: z.boolean(),
  modes: z.array(count),
  /** A list for each time that the text says "target". */
  targets: z.array(z.array(targetSchema)),
  /** How far it has been carried out. What a `later` effect left behind starts above 0. */
  at: count,
  /** What its words stand for. */
  it: z.array(targetSchema),
  that: id.nullable(),
  other: id.nullable(),
  player: seat.nullable(),
  much: count,
  done: z.boolean(),
});
export type Item = z.infer<typeof itemSchema>;

/** A change left by something that resolved. */
export const lastingSchema = z.object({
  stamp: id,
  seat,
  on: z.array(targetSchema),
  change: changeSchema,
  until: z.enum(DURATIONS),
});
export type Lasting = z.infer<typeof lastingSchema>;

/** A card as it was when it left the field, kept while the chase may ask (W53). `now` is the id that it got. */
export const departedSchema = z.object({
  was: permanentSchema,
  now: id,
  atk: z.int(),
  def: z.int(),
  keywords: z.array(z.enum([...KEYWORDS, ...TRAITS])),
});
export type Departed = z.infer<typeof departedSchema>;

export const battleSchema = z.object({
  /** Null until the attack is declared. A unit that has left the battle keeps its id here, and is in `out`. */
  attacker: id.nullable(),
  target: targetSchema.nullable(),
  blocker: id.nullable(),
  out: z.array(id),
  /** Whom the attacker hit in the first-strike step (W40). */
  struck: targetSchema.nullable(),
  /** Who has played something during it (W35). */
  played: z.array(seat),
});
export type Battle = z.infer<typeof battleSchema>;

export const optionSchema = z.discriminatedUnion('is', [
  /** A card that is still in a deck has the id 0. */
  z.object({ is: z.literal('card'), piece: pieceSchema }),
  z.object({ is: z.literal('player'), seat }),
  /** An ability in the chase, or a trigger that waits for its place. */
  z.object({ is: z.literal('item'), item: itemSchema }),
  /** X, or the index of a mode. */
  z.object({ is: z.literal('number'), value: count }),
  z.object({ is: z.literal('will'), will: z.enum(WILL_KINDS) }),
  z.object({ is: z.literal('answer'), yes: z.boolean() }),
]);
export type Option = z.infer<typeof optionSchema>;

export const DECISION_KINDS = [
  /** Cards to put under the deck, the first chosen highest (W5). */
  'mulligan',
  /** Discards down to seven (W9). */
  'hand-limit',
  /** The first chosen goes on the chase first, and so resolves last. The others follow as listed (W19). */
  'triggers',
  /** What an addition is added to, when an effect has put it into the field (W18). */
  'host',
  /** These five come before something goes on the chase (W16). `cost` is also asked by a `may` effect. */
  'awaken',
  'x',
  'modes',
  'targets',
  'cost',
  /** The rest are asked by an effect. `cards` is a `choose` or a discard. */
  'cards',
  'search',
  'take',
  /** The first chosen ends up highest in the deck. The others follow as listed. */
  'order',
  'may',
  'will',
  /** It has no options: the player takes manual steps, and then is `done`. */
  'manual',
] as const;

/** It is answered one option at a time, and closes by itself at `max`. */
export const decisionSchema = z.object({
  seat,
  kind: z.enum(DECISION_KINDS),
  options: z.array(optionSchema),
  min: count,
  max: count,
  /** Indexes of `options`. */
  picked: z.array(count),
});
export type Decision = z.infer<typeof decisionSchema>;

export const resultSchema = z.object({
  winners: z.array(seat),
  /** `both` is a tie by simultaneous losses, and `endless` the draw when a chase will not end (W20). */
  reason: z.enum(['life', 'deck', 'both', 'endless']),
});
export type WillResult = z.infer<typeof resultSchema>;

/** What everyone knows of a player. */
export const standingSchema = z.object({
  life: z.int(),
  /** Produced, and not yet spent. */
  will: z.array(z.enum(WILL_KINDS)),
  /** The kinds that their Energize token can yield. Empty without one (W52). */
  energize: z.array(z.enum(WILL_KINDS)),
  /** The oldest first. */
  graveyard: z.array(pieceSchema),
  removed: z.array(pieceSchema),
  /** W28. */
  lostJudgment: z.boolean(),
  failedDraw: z.boolean(),
  stops: z.array(z.enum(STOPS)),
  skip: skipSchema.nullable(),
});
export type Standing = z.infer<typeof standingSchema>;

/** Where the match stands, as everyone knows it. */
export const courseSchema = z.object({
  firstDraw: z.enum(['draw', 'skip']),
  responses: z.enum(['fast', 'discreet']),
  /** Whether, for all that is public, a hand could hold an answer that needs no will. */
  freeAnswers: z.boolean(),
  pool: z.array(z.string()),

  starter: seat,
  /** Both players' turns count. 0 during the mulligans. */
  turn: count,
  active: seat,
  step: z.enum(STEPS),
  /** These four are about this turn (W23, W26, W35). */
  cardsPlayed: z.object({ south: count, north: count }),
  called: z.boolean(),
  judged: z.boolean(),
  noMoreBattles: z.boolean(),
  battle: battleSchema.nullable(),

  priority: seat,
  /** The other player has just passed. */
  passed: z.boolean(),
  /** Who has a reason to be asked when they next get priority (W21). */
  alerted: z.array(seat),
  /** The player with priority has been asked, and keeps it until they play or pass. */
  asked: z.boolean(),

  /** The oldest first. */
  chase: z.array(itemSchema),
  resolving: itemSchema.nullable(),
  /** Those that wait to go on the chase, and how many of the first have been put in order. */
  triggers: z.array(itemSchema),
  ordered: count,
  /** What waits for the end of the turn. */
  delayed: z.array(itemSchema),
  lasting: z.array(lastingSchema),
  shields: z.array(z.object({ on: targetSchema, amount: count })),
  departed: z.array(departedSchema),
  /** How often an ability has been used: this turn, or for `once: game` ever. */
  uses: z.array(z.object({ id, flipped: z.boolean(), ability: count, count, forGood: z.boolean() })),
  /** Items resolved since the last play (W20). */
  unattended: count,
  nextId: id,
  result: resultSchema.nullable(),
});
export type Course = z.infer<typeof courseSchema>;

/** A play or a trigger whose choices are being made. Until they all are, nothing has moved and nothing is paid. */
export const announcementSchema = z.object({
  item: itemSchema,
  stage: z.enum(['awaken', 'x', 'modes', 'targets', 'cost']),
  isTrigger: z.boolean(),
  with: z.array(id).nullable(),
});
export type Announcement = z.infer<typeof announcementSchema>;

/** The attack that a battle was started for. It is declared when its moment comes. */
export const intentSchema = z.object({ attacker: id, target: targetSchema });
export type Intent = z.infer<typeof intentSchema>;
