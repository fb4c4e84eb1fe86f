/** The options of `/petal start`. */
import { z } from 'zod';
import { ATTACK_OPTIONS } from '../../src/games/petal/board.ts';
import { LAST_DUEL } from '../../src/games/petal/ribbon.ts';
import type { MatchOptions } from '../../src/table/schemas.ts';
import type { Words } from '../../src/text/words.ts';
import { choicesFrom, type Option } from '../kit/command.ts';

/** As `npc`: the player's own figures and weapon. */
export const DOUBLE = 'double';
export const NAMED_OPTIONS = ['duellist', 'npc', 'weapon', 'servant'] as const;
export type NamedOption = (typeof NAMED_OPTIONS)[number];

/** A campaign can set these for all its duels. */
export const RULE_OPTIONS: Option[] = [
  {
    name: 'attacks',
    text: 'option-petal-attacks',
    type: 'text',
    choices: choicesFrom('petal-attacks', ATTACK_OPTIONS),
  },
  { name: 'success-on', text: 'option-petal-success-on', type: 'integer', min: 2, max: 6 },
];

export const OPTIONS: Option[] = [
  ...NAMED_OPTIONS.map((name): Option => ({ name, text: `option-petal-${name}`, type: 'text', suggested: true })),
  { name: 'duel', text: 'option-petal-duel', type: 'integer', min: 1, max: LAST_DUEL },
  { name: 'npc-challenges', text: 'option-petal-npc-challenges', type: 'flag' },
  ...RULE_OPTIONS,
];

export const optionsSchema = z.object({
  duellist: z.string().optional(),
  npc: z.string().optional(),
  weapon: z.string().optional(),
  servant: z.string().optional(),
  duel: z.int().optional(),
  'npc-challenges': z.boolean().default(false),
  attacks: z.enum(ATTACK_OPTIONS).default('contested'),
  'success-on': z.int().default(5),
  /** Whether the one who starts the duel plays its NPC. */
  starterPlaysNpc: z.boolean().default(false),
});
export type DuelOptions = z.infer<typeof optionsSchema>;

/** `vet` has kept the names of each thing that was asked for beside its id. */
export function terms(options: MatchOptions, words: Words): string[] {
  const chosen = optionsSchema.parse(options);
  const named = NAMED_OPTIONS.flatMap((option) => {
    const name = options[`${option}-${words.language}`];
    return name === undefined ? [] : [words.text(`petal-term-${option}`, { name: String(name) })];
  });
  return [
    ...(chosen.duel ? [words.text('petal-duel', { duel: chosen.duel })] : []),
    ...named,
    ...(chosen.starterPlaysNpc && !chosen.npc ? [words.text('petal-term-any-npc')] : []),
    ...(chosen['npc-challenges'] ? [words.text('petal-term-npc-challenges')] : []),
    words.text(`petal-attacks-${chosen.attacks}`),
    words.text('petal-term-success-on', { face: chosen['success-on'] }),
  ];
}
