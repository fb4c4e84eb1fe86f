/** A channel's numbered rolls. They are kept apart from their messages, which anyone with the right can delete. */
import { z } from 'zod';
import { rollSchema as diceRollSchema } from '../dice/stored-roll.ts';
import { rollSchema as sheetRollSchema } from '../games/systotem/roll.ts';
import type { RecordKind } from '../store/records.ts';
import { playerSchema } from '../table/schemas.ts';
import type { Table } from '../table/table.ts';

/** `gm`: for the roller and the GMs. `blind`: for the GMs alone. */
export const SECRECIES = ['gm', 'blind'] as const;

const testerSchema = z.object({
  characterId: z.int(),
  name: z.string(),
  npc: z.boolean(),
  ownerId: z.string().optional(),
  roll: sheetRollSchema,
});
export type Tester = z.infer<typeof testerSchema>;

export const difficultySchema = z.object({ value: z.int(), hidden: z.boolean() });

const diceSchema = z.object({
  type: z.literal('dice'),
  rolls: z.array(diceRollSchema),
  /** The character whose sheet was read, if one was. */
  sheet: z.object({ name: z.string(), npc: z.boolean() }).optional(),
  /** A GM's, added by a correction. */
  modifier: z.int().optional(),
});
export type RolledDice = z.infer<typeof diceSchema>;

const testSchema = z.object({
  type: z.literal('test'),
  tester: testerSchema,
  opponent: testerSchema.optional(),
  difficulty: difficultySchema.optional(),
  /** A post in character. */
  text: z.string().optional(),
  /** The GM's call that it answers. */
  askId: z.int().optional(),
});
export type RolledTest = z.infer<typeof testSchema>;

const numberedRollSchema = z.object({
  number: z.int(),
  at: z.number(),
  by: playerSchema,
  campaignId: z.int().optional(),
  secret: z.enum(SECRECIES).optional(),
  ruling: z.enum(['corrected', 'void']).optional(),
  rolled: z.discriminatedUnion('type', [diceSchema, testSchema]),
});
export type NumberedRoll = z.infer<typeof numberedRollSchema>;

const ROLL: RecordKind<NumberedRoll> = { name: 'roll', format: 1, schema: numberedRollSchema };

export function rollCount(table: Table): number {
  return table.countOf(ROLL.name);
}

export async function recordRoll(table: Table, details: Omit<NumberedRoll, 'number' | 'at'>): Promise<NumberedRoll> {
  const roll = { ...details, number: table.nextNumber(ROLL.name), at: table.now };
  saveRoll(table, roll);
  await table.append({ kind: 'story', topic: 'roll', data: roll.number });
  return roll;
}

export function saveRoll(table: Table, roll: NumberedRoll): void {
  table.transaction.put(ROLL, table.idOf(roll.number), roll);
}

export async function rollsNumbered(table: Table, numbers: readonly number[]): Promise<NumberedRoll[]> {
  const rolls = await table.transaction.getMany(
    ROLL,
    numbers.map((number) => table.idOf(number)),
  );
  return rolls.filter((roll) => roll !== undefined);
}
