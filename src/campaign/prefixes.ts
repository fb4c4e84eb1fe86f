/** The prefixes with which a user types as a character, for all of a server's campaigns. */
import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';

/** Without a character, it is the narrator's. */
const prefixSchema = z.object({ campaignId: z.int(), characterId: z.int().optional(), text: z.string() });
export type Prefix = z.infer<typeof prefixSchema>;

const PREFIXES: RecordKind<Prefix[]> = { name: 'prefixes', format: 1, schema: z.array(prefixSchema) };

export async function prefixesOf(transaction: Transaction, userId: string, campaignId: number): Promise<Prefix[]> {
  return (await transaction.getOr(PREFIXES, userId, [])).filter((prefix) => prefix.campaignId === campaignId);
}

/** Replaces all that the user has in one campaign. */
export async function savePrefixes(
  transaction: Transaction,
  userId: string,
  campaignId: number,
  prefixes: Prefix[],
): Promise<void> {
  const others = (await transaction.getOr(PREFIXES, userId, [])).filter((prefix) => prefix.campaignId !== campaignId);
  transaction.put(PREFIXES, userId, [...others, ...prefixes]);
}

/** What follows the prefix, in any case. One that ends in a letter needs a space, or `k` would take "knife". */
export function afterPrefix({ text: prefix }: Prefix, typed: string): string | undefined {
  const rest = typed.slice(prefix.length);
  if (typed.slice(0, prefix.length).toLowerCase() !== prefix.toLowerCase()) return undefined;
  return /[\p{L}\p{N}]$/u.test(prefix) && !/^\s/.test(rest) ? undefined : rest.trim();
}
