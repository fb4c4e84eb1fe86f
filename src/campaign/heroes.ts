/** What each user keeps for Kiumbi from one battle to the next: a hero and decks in a campaign, and decks outside one. */
import { z } from 'zod';
import { cardCountsSchema } from '../games/kiumbi/content.ts';
import { heroSchema } from '../games/kiumbi/hero.ts';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';

export const LOCKER_LIMITS = { decks: 20, deckName: 40, copies: 99 } as const;
/** Stands for a campaign's id in a channel that has none. No campaign has it. */
export const NO_CAMPAIGN = 0;

const savedDeckSchema = z.object({
  id: z.int(),
  name: z.string(),
  /** It is built from every card, for battles that lend them all (K3). */
  open: z.boolean(),
  /** Not always legal: it may be half built, or a card may have been taken away since. */
  cards: cardCountsSchema,
});
export type SavedDeck = z.infer<typeof savedDeckSchema>;

const lockerSchema = z.object({
  campaignId: z.int(),
  userId: z.string(),
  hero: heroSchema.optional(),
  /** Until then, the hero has a faction only so that a battle or a gift did not have to wait. */
  hasChosenFaction: z.boolean(),
  decks: z.array(savedDeckSchema),
  lastDeckId: z.int(),
  /** The keys of the decks that were brought or changed, the latest first. */
  recent: z.array(z.string()),
  /** The last list that was refused, to be corrected. */
  refused: z.object({ name: z.string(), text: z.string() }).optional(),
});
export type Locker = z.infer<typeof lockerSchema>;

const LOCKER: RecordKind<Locker> = { name: 'kiumbi-locker', format: 1, schema: lockerSchema };
/** From a campaign's id to the users who have a locker in it. */
const OWNERS: RecordKind<string[]> = { name: 'kiumbi-owners', format: 1, schema: z.array(z.string()) };

export function lockerOf(transaction: Transaction, campaignId: number, userId: string): Promise<Locker> {
  const blank = { campaignId, userId, hasChosenFaction: false, decks: [], lastDeckId: 0, recent: [] };
  return transaction.getOr(LOCKER, `${campaignId}/${userId}`, blank);
}

export async function saveLocker(transaction: Transaction, locker: Locker): Promise<void> {
  const { campaignId, userId } = locker;
  transaction.put(LOCKER, `${campaignId}/${userId}`, locker);
  if (campaignId === NO_CAMPAIGN) return;
  const owners = await ownersIn(transaction, campaignId);
  if (!owners.includes(userId)) transaction.put(OWNERS, String(campaignId), [...owners, userId]);
}

export async function deleteHeroes(transaction: Transaction, campaignId: number): Promise<void> {
  for (const userId of await ownersIn(transaction, campaignId)) transaction.delete(LOCKER, `${campaignId}/${userId}`);
  transaction.delete(OWNERS, String(campaignId));
}

async function ownersIn(transaction: Transaction, campaignId: number): Promise<string[]> {
  return (await transaction.get(OWNERS, String(campaignId))) ?? [];
}
