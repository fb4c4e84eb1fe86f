/** What has to be known of a user in a server to recognise the records that do not carry their id. */
import { z } from 'zod';
import type { Campaign } from '../campaign/campaign.ts';
import type { Character } from '../campaign/characters.ts';
import type { KeyedRecord } from '../store/store.ts';
import type { LogEntry } from '../table/log.ts';
import type { MatchRecord } from '../table/match-record.ts';
import { objectsIn, textsUnder } from './json.ts';
import { type Found, recordsIn, unlessMisshapen } from './sweep.ts';

export const tracesSchema = z.object({
  userId: z.string(),
  /** Every name that they were seen under. */
  names: z.array(z.string()),
  /** What they wrote in matches, and in their characters' notes. A game copies these into its state and events. */
  words: z.array(z.string()),
  /** Those that they sat or acted in, as `CHANNEL/MATCH`. */
  matches: z.array(z.string()),
  /** Their own, whether or not someone else is playing them for now. */
  characterIds: z.array(z.int()),
});
export type Traces = z.infer<typeof tracesSchema>;

export async function tracesOf(userId: string, scan: () => AsyncIterable<KeyedRecord[]>): Promise<Traces> {
  const traces: Traces = { userId, names: [], words: [], matches: [], characterIds: [] };
  for await (const found of recordsIn(scan(), userId)) unlessMisshapen(() => note(traces, found));
  if (traces.characterIds.length > 0) {
    for await (const { kind, id, data } of recordsIn(scan(), 'character/')) {
      const isTheirs = kind === 'character' && traces.characterIds.includes(Number(id));
      if (isTheirs) traces.words.push(...textsUnder(['notes'], (data as Character | undefined)?.sheet));
    }
  }
  const [names = [], words = [], matches = []] = [traces.names, traces.words, traces.matches].map((all) => [
    ...new Set(all),
  ]);
  return { ...traces, names, words, matches };
}

/** For the records of a table, whose ids are `CHANNEL/NUMBER`. */
export function channelOf(id: string): string {
  return id.slice(0, id.indexOf('/'));
}

function note(traces: Traces, { kind, id, data }: Found): void {
  const { userId } = traces;
  for (const fields of objectsIn(data)) {
    const isPlayer = fields.userId === userId && Object.keys(fields).length === 2;
    if (isPlayer && typeof fields.name === 'string') traces.names.push(fields.name);
  }
  if (kind === 'campaign') traces.characterIds.push(...charactersOf(data as Campaign, userId));
  if (kind === 'match') {
    traces.matches.push(id);
    traces.words.push(...pastNotes(data as MatchRecord, userId));
  }
  const entry = data as LogEntry;
  if (kind === 'log' && entry.kind === 'match' && entry.by === userId) {
    traces.matches.push(`${channelOf(id)}/${entry.matchId}`);
    if (entry.happening.type === 'action') traces.words.push(...textsUnder(['text'], entry.happening.action));
  }
}

function charactersOf({ roster, loans = [] }: Campaign, userId: string): number[] {
  return roster
    .filter(({ id, ownerId }) => {
      const loan = loans.find(({ characterId, borrowerId }) => characterId === id && borrowerId === ownerId);
      return (loan?.lenderId ?? ownerId) === userId;
    })
    .map(({ id }) => id);
}

/** A finished fight keeps its sheets as they were then. */
function pastNotes({ result, places, state }: MatchRecord, userId: string): string[] {
  const theirs = [...objectsIn(result && state)].filter(({ seat }) => places[String(seat)]?.player.userId === userId);
  return theirs.flatMap(({ sheet }) => textsUnder(['notes'], sheet));
}
