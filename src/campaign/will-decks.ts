/** A user's decks for Force of Will. They are the user's own, and serve in any campaign of the server that has their cards. */
import { z } from 'zod';
import type { RecordKind } from '../store/records.ts';
import type { Transaction } from '../store/transaction.ts';

export const MOST_DECKS = 20;
export const LONGEST_DECK_NAME = 40;

const savedDeckSchema = z.object({
  /** Digits, and never used again, so that an old button cannot touch a newer deck. */
  id: z.string(),
  name: z.string(),
  /** Cards' ids, once for each copy. */
  ruler: z.string(),
  main: z.array(z.string()),
  stones: z.array(z.string()),
});
export type SavedDeck = z.infer<typeof savedDeckSchema>;

const deckBoxSchema = z.object({
  decks: z.array(savedDeckSchema),
  /** The id of the deck that they bring unless they name another. It may be a starter deck's. */
  usual: z.string().optional(),
  lastId: z.int(),
});
export type DeckBox = z.infer<typeof deckBoxSchema>;

/** One for each user, under their id. */
const DECK_BOX: RecordKind<DeckBox> = { name: 'will-decks', format: 1, schema: deckBoxSchema };

export function deckBoxOf(transaction: Transaction, userId: string): Promise<DeckBox> {
  return transaction.getOr(DECK_BOX, userId, { decks: [], lastId: 0 });
}

export function saveDeckBox(transaction: Transaction, userId: string, box: DeckBox): void {
  transaction.put(DECK_BOX, userId, box);
}
