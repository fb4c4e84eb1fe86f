/** The vocabulary of what spells, portals and powers do. No effect makes a card or a kiumbi, so none can go on for ever. */
import { z } from 'zod';

/** The caster chooses these, so only a spell has them. `enemy` and `friend` are one kiumbi. */
export const CHOSEN_TARGETS = ['enemy', 'friend', 'enemy-or-hero', 'either-hero', 'portal'] as const;
export type ChosenTarget = (typeof CHOSEN_TARGETS)[number];
/** `self` is the kiumbi that has the power, or stands on the portal. Sides are told from that kiumbi's. */
const FIXED_TARGETS = [
  'self',
  'strongest-enemy',
  'every-enemy',
  'every-friend',
  'own-hero',
  'enemy-hero',
  'own-portals',
] as const;
export const TARGETS = [...CHOSEN_TARGETS, ...FIXED_TARGETS] as const;
export type EffectTarget = (typeof TARGETS)[number];

const KIUMBI = ['enemy', 'friend', 'self', 'strongest-enemy', 'every-enemy', 'every-friend'] as const;
const HEROES = ['either-hero', 'own-hero', 'enemy-hero'] as const;

/** What each effect can be aimed at, and its largest amount. One whose `most` is 0 takes no amount. */
const GRAMMAR = {
  damage: { most: 20, to: [...KIUMBI, ...HEROES, 'enemy-or-hero'] },
  /** A hero at once; a kiumbi in the fight (K21). */
  heal: { most: 20, to: [...KIUMBI, ...HEROES] },
  /** These three wait for the fight, and end with the round (K16). */
  'boost-attack': { most: 20, to: KIUMBI },
  'boost-life': { most: 20, to: KIUMBI },
  weaken: { most: 20, to: KIUMBI },
  /** For that many rounds, counting this one. `wake` ends a sleep, and not a prison. */
  sleep: { most: 9, to: KIUMBI },
  imprison: { most: 9, to: KIUMBI },
  wake: { most: 0, to: KIUMBI },
  mana: { most: 20, to: HEROES },
  draw: { most: 3, to: HEROES },
  /** That much life for each of the hero's dead, which are used up. */
  reap: { most: 5, to: HEROES },
  reveal: { most: 0, to: ['portal', 'own-portals'] },
} satisfies Record<string, { most: number; to: readonly EffectTarget[] }>;
export type Verb = keyof typeof GRAMMAR;
export const VERBS = Object.keys(GRAMMAR) as [Verb, ...Verb[]];

const MOST_EFFECTS = 3;

const effectSchema = z
  .strictObject({ do: z.enum(VERBS), amount: z.int().min(1).max(20).optional(), to: z.enum(TARGETS) })
  .superRefine((effect, context) => {
    const { most, to }: { most: number; to: readonly EffectTarget[] } = GRAMMAR[effect.do];
    const object = (field: string, kind: string): void =>
      context.addIssue({
        code: 'custom',
        path: [field],
        message: `pack-problem-kiumbi-${kind}`,
        params: { verb: effect.do, targets: to.join(', '), most },
      });
    if (!to.includes(effect.to)) object('to', 'target');
    if (most === 0 && effect.amount !== undefined) object('amount', 'no-amount');
    if (most > 0 && (effect.amount ?? Infinity) > most) object('amount', 'amount');
  });
export type Effect = z.infer<typeof effectSchema>;

export function isChosen(target: EffectTarget): target is ChosenTarget {
  return (CHOSEN_TARGETS as readonly string[]).includes(target);
}

/** What the caster of these effects has to choose, if anything. */
export function choiceIn(effects: readonly Effect[]): ChosenTarget | undefined {
  for (const { to } of effects) if (isChosen(to)) return to;
  return undefined;
}

function effectsWithout(
  isBarred: (to: EffectTarget, all: Effect[]) => boolean,
  message: string,
): z.ZodArray<typeof effectSchema> {
  const params = { targets: FIXED_TARGETS.join(', ') };
  return z
    .array(effectSchema)
    .min(1)
    .max(MOST_EFFECTS)
    .superRefine((effects, context) => {
      effects.forEach(({ to }, index) => {
        if (isBarred(to, effects)) context.addIssue({ code: 'custom', path: [index, 'to'], message, params });
      });
    });
}

export const spellEffectsSchema = effectsWithout(
  (to, all) => to === 'self' || (isChosen(to) && to !== choiceIn(all)),
  'pack-problem-kiumbi-spell-target',
);

export const automaticEffectsSchema = effectsWithout(isChosen, 'pack-problem-kiumbi-chosen-target');
