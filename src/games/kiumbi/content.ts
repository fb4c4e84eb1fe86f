/**
 * Cards, skills, factions and artifacts, as they are written in YAML. What a schema has read, it reads again unchanged.
 * The message of a check is the id of a text, for the GM whose pack fails it.
 */
import { z } from 'zod';
import { namesSchema } from '../../engine/names.ts';
import { automaticEffectsSchema, spellEffectsSchema } from './effects.ts';

/** The portals that a field starts with (K7), and what each adds to attack. */
export const FIELD_PORTALS = { neutral: 0, helpful: 1, harmful: -1 } as const;
export type FieldPortal = keyof typeof FIELD_PORTALS;

export function isFieldPortal(property: string): property is FieldPortal {
  return Object.hasOwn(FIELD_PORTALS, property);
}

/**
 * - `awake` arrives awake (K5);
 * - `armoured` takes 1 less from each blow in a fight;
 * - `venomous` kills any kiumbi that it wounds in a fight;
 * - `draining` heals its hero by the damage that it deals to the other hero;
 * - `warded` is out of reach of the enemy's spells.
 */
export const TRAITS = ['awake', 'armoured', 'venomous', 'draining', 'warded'] as const;
export type Trait = (typeof TRAITS)[number];

/** When a power acts. `kills` is about the fight. */
export const MOMENTS = ['summoned', 'attacks', 'kills', 'dies'] as const;
export type Moment = (typeof MOMENTS)[number];

const LONGEST_NAME = 24;

export const idSchema = z
  .string()
  .max(32)
  .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'pack-problem-kiumbi-id')
  // Ids are the keys of plain objects, and a portal card's stands where a field portal's does.
  .refine((id) => !(id in FIELD_PORTALS), 'pack-problem-kiumbi-reserved');
const names = namesSchema.refine((each) => Object.values(each).every((name) => name.length <= LONGEST_NAME), {
  error: 'pack-problem-kiumbi-long-name',
  params: { most: LONGEST_NAME },
});
/** `icon` is the name of an icon of game-icons.net. */
const identity = { id: idSchema, names, icon: z.string().min(1).max(60) };
const cost = z.int().min(0).max(20);
const traits = z.array(z.enum(TRAITS)).max(TRAITS.length);

const powerSchema = z
  .strictObject({ when: z.enum(MOMENTS), effects: automaticEffectsSchema })
  .refine(({ when, effects }) => when !== 'dies' || effects.every(({ to }) => to !== 'self'), {
    path: ['effects'],
    error: 'pack-problem-kiumbi-dead-self',
  });
export type Power = z.infer<typeof powerSchema>;

const gift = {
  life: z.int().min(1).max(9).optional(),
  attack: z.int().min(1).max(9).optional(),
  traits: traits.optional(),
  power: powerSchema.optional(),
};
/** What a skill adds to a kiumbi. */
export type Gift = z.infer<z.ZodObject<typeof gift>>;
const givesSomething = ({ life, attack, traits, power }: Gift): boolean =>
  Boolean(life ?? attack ?? power ?? traits?.length);
const EMPTY_SKILL = 'pack-problem-kiumbi-empty-skill';

/** One of the list that is common to all (K6). */
export const skillSchema = z.strictObject({ ...identity, ...gift }).refine(givesSomething, EMPTY_SKILL);
export type Skill = z.infer<typeof skillSchema>;

export const kiumbiSchema = z.strictObject({
  ...identity,
  cost,
  life: z.int().min(1).max(30),
  attack: z.int().min(0).max(30),
  traits: traits.optional(),
  power: powerSchema.optional(),
  /** Its own (K6). */
  skill: z
    .strictObject({ names, ...gift })
    .refine(givesSomething, EMPTY_SKILL)
    .optional(),
});
export type Kiumbi = z.infer<typeof kiumbiSchema>;

export const spellSchema = z.strictObject({
  ...identity,
  cost,
  /** Without one, it belongs to every faction (K2). */
  faction: idSchema.optional(),
  effects: spellEffectsSchema,
});
export type Spell = z.infer<typeof spellSchema>;

const change = z.int().min(-9).max(9).optional();
/**
 * The three kinds of K9. Each acts at the start of a fight, for the side of the kiumbi that stands on it: an `aura`
 * changes its figures, a `spell` acts in each round in which its hero attacks, and a `trap` once on each newcomer.
 */
export const portalSchema = z.discriminatedUnion('kind', [
  z
    .strictObject({ ...identity, kind: z.literal('aura'), life: change, attack: change })
    .refine(({ life, attack }) => Boolean(life || attack), 'pack-problem-kiumbi-empty-aura'),
  z.strictObject({ ...identity, kind: z.enum(['spell', 'trap']), effects: automaticEffectsSchema }),
]);
export type PortalCard = z.infer<typeof portalSchema>;

/** How many of each card, by id. Portal cards are listed with the others. */
export const cardCountsSchema = z.record(idSchema, z.int().min(1).max(99));
export type CardCounts = z.infer<typeof cardCountsSchema>;

export const factionSchema = z.strictObject({
  ...identity,
  colour: z.string().regex(/^#[0-9a-fA-F]{6}$/, 'pack-problem-kiumbi-colour'),
  /** The starter deck, and a new hero's portal cards (K3). */
  deck: cardCountsSchema,
});
export type Faction = z.infer<typeof factionSchema>;

export const artifactSchema = z.strictObject({
  ...identity,
  /** How many more cards its owner's battle deck may hold (K3). */
  extraCards: z.int().min(1).max(25),
});
export type Artifact = z.infer<typeof artifactSchema>;
