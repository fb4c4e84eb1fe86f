/** Weapons, servants and ready-made duellists, as they are written in YAML. What a schema has read, it reads again. */
import { z } from 'zod';
import { fold, languageSchema, namesSchema } from '../../engine/names.ts';

const idSchema = z
  .string()
  .max(32)
  .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'pack-problem-bad-id');
/** The name of an icon of game-icons.net. */
const iconSchema = z.string().min(1).max(60);
const sentenceSchema = z.record(languageSchema, z.string().trim().min(1).max(160));
export type Sentence = z.infer<typeof sentenceSchema>;

/** Seen from a weapon's bearer. */
const on = z.enum(['self', 'foe']);
const signed = (most: number): z.ZodInt =>
  z
    .int()
    .min(-most)
    .max(most)
    .refine((amount) => amount !== 0, 'pack-problem-petal-zero');
const rulingSchema = z.strictObject({ effect: z.literal('ruling'), text: sentenceSchema });

/**
 * - `boxes` go on a gauge, or come off it;
 * - `segments` are lost: the duellist moves forward;
 * - `dice` are gained or lost for the next skill test, and `lasting-dice` for the rest of the duel;
 * - `fatigue` is in steps;
 * - a `ruling` is a text for the Storyteller to rule on.
 */
export const effectSchema = z.discriminatedUnion('effect', [
  z.strictObject({ effect: z.literal('boxes'), on, amount: signed(6) }),
  z.strictObject({ effect: z.literal('segments'), on, amount: z.int().min(1).max(6) }),
  z.strictObject({ effect: z.literal('dice'), on, amount: signed(4) }),
  z.strictObject({ effect: z.literal('lasting-dice'), on, amount: signed(3) }),
  z.strictObject({ effect: z.literal('fatigue'), on, amount: signed(5) }),
  rulingSchema,
]);
export type Effect = z.infer<typeof effectSchema>;
export type Measure = Exclude<Effect['effect'], 'ruling'>;

/** A panel spells out ten such lists, and has to fit in one message. */
const effectsSchema = z
  .array(effectSchema)
  .min(1)
  .max(3)
  .refine(
    (effects) => effects.filter(({ effect }) => effect === 'ruling').length <= 1,
    'pack-problem-petal-one-ruling',
  );

/**
 * When a passive effect applies. Its bearer has parried a blow, been struck by one, missed with one, failed a cut, or
 * survived one. No effect sets off another, so they cannot chain.
 */
export const TRIGGERS = ['parry', 'struck', 'miss', 'failed-cut', 'survived-cut'] as const;
export type Trigger = (typeof TRIGGERS)[number];

const specialSchema = z.strictObject({
  names: namesSchema,
  skill: namesSchema,
  cost: z.int().min(1).max(8),
  /** The successes that it takes. Without this, it is contested as an attack is. */
  needs: z.int().min(1).max(6).optional(),
  /** How often it may be tried in a duel. */
  uses: z.int().min(1).max(9).optional(),
  hit: effectsSchema,
  miss: effectsSchema.optional(),
});
export type Special = z.infer<typeof specialSchema>;

export const powerSchema = z.strictObject({ names: namesSchema, help: effectsSchema, price: effectsSchema });
export type Power = z.infer<typeof powerSchema>;

/** All of a weapon but its hidden power. */
export const openWeaponSchema = z.strictObject({
  id: idSchema,
  names: namesSchema,
  icon: iconSchema,
  attack: namesSchema,
  defence: namesSchema,
  special: specialSchema,
  passive: z.strictObject({ names: namesSchema, when: z.enum(TRIGGERS), effects: effectsSchema }),
});
export type OpenWeapon = z.infer<typeof openWeaponSchema>;

export const weaponSchema = openWeaponSchema
  .extend({ power: powerSchema })
  .refine(({ attack, defence, special }) => new Set([attack.en, defence.en, special.skill.en].map(fold)).size === 3, {
    path: ['defence'],
    error: 'pack-problem-petal-same-skill',
  });
export type Weapon = z.infer<typeof weaponSchema>;

/** The power always falls on the challenger (P7). With `lap`, only at a lap's last marker. */
export const servantSchema = z
  .strictObject({
    id: idSchema,
    names: namesSchema,
    icon: iconSchema,
    each: z.enum(['firing', 'lap']),
    effect: z.enum(['dice', 'boxes', 'segments', 'fatigue']),
    amount: signed(2),
    /** For the Storyteller to rule on, once a lap. */
    ruling: sentenceSchema.optional(),
  })
  .refine(({ each, effect }) => each === 'lap' || effect === 'dice', {
    path: ['each'],
    error: 'pack-problem-petal-each-lap',
  })
  .refine(({ effect, amount }) => (effect === 'segments' ? amount > 0 : Math.abs(amount) === 1), {
    path: ['amount'],
    error: 'pack-problem-petal-servant-amount',
  });
export type Servant = z.infer<typeof servantSchema>;

const skillSchema = z.int().min(0).max(6);
/** A virtue, and the three skills that the duellist's weapon names (P1, P2). */
export const ratingsSchema = z.strictObject({
  virtue: z.int().min(1).max(6),
  attack: skillSchema,
  defence: skillSchema,
  special: skillSchema,
});
export type Ratings = z.infer<typeof ratingsSchema>;
export type Skill = Exclude<keyof Ratings, 'virtue'>;

export const duellistSchema = z.strictObject({
  id: idSchema,
  names: namesSchema,
  ratings: ratingsSchema,
  weapon: idSchema,
});
export type Duellist = z.infer<typeof duellistSchema>;
