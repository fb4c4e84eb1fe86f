/** Monsters and maps, as they are written in YAML. What a schema has read, it reads again unchanged. */
import { z } from 'zod';
import { languageSchema, type namesSchema } from '../../engine/names.ts';
import { mapProblems } from './map-problems.ts';
import type { Pattern } from './squares.ts';

export const TEAM_SIZE = 4;
/** The most that a team's levels add up to (C2). */
export const TEAM_LEVELS = 18;

export const MONSTER_TYPES = [
  'aqua',
  'beast',
  'bird',
  'dragon',
  'fiend',
  'fish',
  'insect',
  'machine',
  'plant',
  'rock',
  'sea-serpent',
  'spellcaster',
  'thunder',
  'warrior',
  'zombie',
] as const;
export const ATTRIBUTES = ['fire', 'water', 'earth', 'wind', 'light', 'dark'] as const;

/**
 * What an ability does with its `amount`. To the monster itself or a friend:
 * - `heal` gives back that many HP, up to the starting HP;
 * - `shield` adds that much DEF until its side's next turn;
 * - `boost` adds that much ATK until the end of this turn.
 */
const FRIENDLY_EFFECTS = ['heal', 'shield', 'boost'] as const;
/**
 * To an enemy:
 * - `push` and `pull` move it up to that many squares, straight away from the monster or towards it;
 * - `blast` does that much damage, whatever its DEF;
 * - `drain` does the same, and heals the monster by the HP that it took.
 */
const HOSTILE_EFFECTS = ['push', 'pull', 'blast', 'drain'] as const;
export const EFFECTS = [...FRIENDLY_EFFECTS, ...HOSTILE_EFFECTS] as const;
export type Effect = (typeof EFFECTS)[number];

export function isFriendly(effect: Effect): boolean {
  return FRIENDLY_EFFECTS.some((friendly) => friendly === effect);
}

function patternOr(problem: string): z.ZodType<Pattern, string> {
  // The second `х` is Cyrillic.
  const tidied = (text: string): string => text.replace(/^[xх×]/i, 'x').replace(/^(\+|x|::)\s*/, '$1 ');
  return z
    .string()
    .overwrite(tidied)
    .regex(/^(\+|x|::) [1-9]$/, problem) as z.ZodType<Pattern, string>;
}

const patternSchema = patternOr('pack-problem-pattern');
const idSchema = z
  .string()
  .max(32)
  .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'pack-problem-bad-id');
const figureSchema = z.int().min(0).max(9999);
const costSchema = z.int().min(0).max(200);

function shortNames(longest: number): typeof namesSchema {
  return z.record(languageSchema, z.string().trim().min(1).max(longest));
}

const abilitySchema = z
  .strictObject({
    effect: z.enum(EFFECTS),
    amount: figureSchema.min(1),
    cost: costSchema,
    /** A friendly ability always reaches the monster itself, and with `self` nothing else. */
    range: z.union([z.literal('self'), patternOr('pack-problem-range')]),
  })
  .refine(({ effect, range }) => range !== 'self' || isFriendly(effect), {
    path: ['range'],
    error: 'pack-problem-hostile-self',
  });
export type Ability = z.infer<typeof abilitySchema>;

export const monsterSchema = z.strictObject({
  id: idSchema,
  names: shortNames(18),
  /** The name of an icon of game-icons.net. */
  icon: z.string().min(1).max(60),
  level: z.int().min(1).max(8),
  type: z.enum(MONSTER_TYPES),
  attribute: z.enum(ATTRIBUTES),
  hp: figureSchema.min(1),
  atk: figureSchema,
  def: figureSchema,
  move: z.strictObject({ pattern: patternSchema, cost: costSchema }),
  // A free attack would never end a turn in which attacks are limited by AP alone (C9).
  attack: z.strictObject({ pattern: patternSchema, cost: costSchema.min(5) }),
  ability: abilitySchema.optional(),
});
export type Monster = z.infer<typeof monsterSchema>;

/** The monsters that a match's teams are chosen from. */
export const rosterSchema = z.array(monsterSchema).superRefine((monsters, context) => {
  monsters.forEach(({ id }, index) => {
    if (monsters.findIndex((other) => other.id === id) === index) return;
    context.addIssue({ code: 'custom', path: [index, 'id'], message: `Two monsters have the id "${id}"` });
  });
  const lowest = monsters.toSorted((one, other) => one.level - other.level).slice(0, TEAM_SIZE);
  if (lowest.length < TEAM_SIZE || levelsOf(lowest) > TEAM_LEVELS) {
    context.addIssue(`No ${TEAM_SIZE} of these monsters make a team of ${TEAM_LEVELS} levels or fewer`);
  }
});

export function levelsOf(monsters: readonly Monster[]): number {
  return monsters.reduce((sum, { level }) => sum + level, 0);
}

export const mapSchema = z.strictObject({
  id: idSchema,
  names: shortNames(24),
  /** The top row first, in the characters of `LEGEND`. Spaces between them are dropped. */
  rows: z.array(z.string().overwrite((row) => row.replace(/\s/g, ''))).superRefine((rows, context) => {
    for (const { kind, row, ...params } of mapProblems({ rows })) {
      context.addIssue({
        code: 'custom',
        message: `pack-problem-map-${kind}`,
        path: row === undefined ? [] : [row],
        params,
      });
    }
  }),
});
export type CapsuleMap = z.infer<typeof mapSchema>;

export const ATTACK_OPTIONS = ['once', 'paid'] as const;
export const DEFAULT_TURN_LIMIT = 40;

export const setupSchema = z.object({
  map: mapSchema,
  monsters: rosterSchema,
  /** How often a monster may attack in a turn (C9). */
  attacks: z.enum(ATTACK_OPTIONS),
  /** Both sides' turns count (C6). */
  turnLimit: z.int().min(1),
});
export type Setup = Omit<z.infer<typeof setupSchema>, 'monsters'> & { monsters: readonly Monster[] };
