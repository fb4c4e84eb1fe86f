/** The whole truth of a battle, secrets included. Its arrays and units are never changed, only replaced. */
import { z } from 'zod';
import { TRAITS } from './content.ts';
import { experienceSchema, figuresSchema, trainingSchema } from './hero.ts';
import { SLOTS, sideSchema as side } from './places.ts';
import { poolSchema } from './pool.ts';
import { MANA_OPTIONS, REST_OPTIONS } from './setup.ts';
import {
  type Battle,
  CONDITIONS,
  PHASES,
  RESULT_REASONS,
  type Secrets,
  type SeenPortal,
  type Standing,
} from './view.ts';

export interface Portal extends SeenPortal {
  property: string;
}

export interface HeroState extends Standing, Secrets {
  portals: readonly Portal[];
}

export type State = Battle<HeroState>;

const count = z.int().min(0);
const slot = z.int().min(1).max(SLOTS.length);
const cards = z.array(z.string());
const change = z.object({ life: z.int(), attack: z.int() });
const attack = z.object({ slot, blockers: z.array(slot) });
const fallen = z.array(z.object({ side, slot, card: z.string() }));

const unit = z.object({
  card: z.string(),
  training: trainingSchema,
  life: count,
  attack: count,
  traits: z.array(z.enum(TRAITS)),
  arrived: count,
  portal: change.nullable(),
  wounds: count,
  boost: change,
  heal: count,
  resting: z.enum(['arrived', 'attacked']).nullable(),
  lulled: count,
  imprisoned: count,
});

const hero = z.object({
  faction: z.string(),
  figures: figuresSchema,
  life: z.int(),
  mana: count,
  refill: count,
  graveyard: count,
  field: z.array(unit.nullable()).length(SLOTS.length),
  spent: cards,
  summoned: cards,
  earned: experienceSchema,
  portals: z
    .array(z.object({ property: z.string(), coveredBy: side.nullable(), knownTo: z.array(side) }))
    .length(SLOTS.length),
  hand: cards,
  deck: cards,
  portalCards: cards,
  pendants: z.array(z.object({ condition: z.enum(CONDITIONS), card: z.string().nullable() })),
  training: z.record(z.string(), trainingSchema),
});

export const stateSchema: z.ZodType<State> = z.object({
  pool: poolSchema,
  options: z.object({ rest: z.enum(REST_OPTIONS), mana: z.enum(MANA_OPTIONS), open: z.boolean() }),
  phase: z.enum(PHASES),
  round: count,
  attacker: side,
  portalsClosed: z.boolean(),
  heroes: z.object({ south: hero, north: hero }),
  attacks: z.array(attack),
  fallen,
  lastFight: z
    .object({ round: count, attacker: side, attacks: z.array(attack.extend({ damage: count })), fallen })
    .nullable(),
  result: z.object({ winners: z.array(side), reason: z.enum(RESULT_REASONS) }).nullable(),
});
