/** The records of tables and matches. Numbers and positions stay, so that everyone else's games still open. */
import type { LogEntry, StoryEntry } from '../table/log.ts';
import type { MatchRecord } from '../table/match-record.ts';
import type { Challenge } from '../table/table.ts';
import { blot, objectsIn, textsUnder } from './json.ts';
import { DELETED_USER, type Policy } from './policy.ts';
import type { Remains } from './remains.ts';
import { channelOf, type Traces } from './traces.ts';

export const tablePolicy: Policy<{ challenges: Challenge[]; matchId?: number }> = {
  forget(table, { userId }) {
    table.challenges = table.challenges.filter((challenge) => !JSON.stringify(challenge).includes(userId));
  },
  purge(table, { keys }, channelId) {
    if (keys.has(`match/${channelId}/${table.matchId}`)) table.matchId = undefined;
  },
};

export const matchPolicy: Policy<MatchRecord> = {
  show({ game, places, result }, { userId }) {
    const seats = Object.keys(places).filter((seat) => places[seat]?.player.userId === userId);
    return seats.length > 0 ? { game, seats, result } : undefined;
  },
  forget(match, user, id) {
    if (!user.matches.includes(id)) return;
    for (const place of Object.values(match.places)) if (place.player.userId === user.userId) place.draft = undefined;
    for (const entry of match.entries ?? []) if (entry.player.userId === user.userId) entry.brings = undefined;
    // The challenger's own name for their deck.
    if (match.entries?.[0].player.userId === user.userId) delete match.options.title;
    blotOut(match.state, user);
  },
};

export const snapshotPolicy: Policy<unknown> = {
  forget(snapshot, user, id) {
    if (hasPlayedIn(channelOf(id), user)) blotOut(snapshot, user);
  },
};

export const logPolicy: Policy<LogEntry> = {
  show(entry, { userId }) {
    if (entry.by !== userId || entry.kind !== 'match' || entry.happening.type !== 'action') return undefined;
    const { action } = entry.happening;
    return { at: entry.at, match: entry.matchId, action: Object(action).type, wrote: textsUnder(['text'], action) };
  },
  forget(entry, user, id) {
    if (entry.kind === 'match' && user.matches.includes(`${channelOf(id)}/${entry.matchId}`)) blotOut(entry, user);
    // A notice is finished text, and may quote its author.
    if (entry.kind === 'story' && entry.topic === 'notice' && entry.by === user.userId) empty(entry);
  },
  purge(entry, campaign, id) {
    if (isOfCampaign(entry, campaign, channelOf(id))) empty(entry);
  },
};

/** Its pages repeat what was told. Without them, the next action gets a new message in place of an edit. */
export const screenPolicy: Policy<{ pages: { matchId: number }[] }> = {
  forget(screen, { matches }, channelId) {
    screen.pages = screen.pages.filter(({ matchId }) => !matches.includes(`${channelId}/${matchId}`));
  },
  purge(screen, { keys }, channelId) {
    screen.pages = screen.pages.filter(({ matchId }) => !keys.has(`match/${channelId}/${matchId}`));
  },
};

function hasPlayedIn(channelId: string, { matches }: Traces): boolean {
  return matches.some((match) => channelOf(match) === channelId);
}

/** A sheet's names are those of a character and its skills, which the rules go by. */
function blotOut(ofGame: unknown, { names, words }: Traces): void {
  blot(objectsIn(ofGame), ['text', 'notes'], words, '…');
  blot(objectsIn(ofGame, 'sheet'), ['name', 'onBehalfOf'], names, DELETED_USER.name);
}

function isOfCampaign(entry: LogEntry, { campaignId, keys }: Remains, channelId: string): boolean {
  if (entry.kind === 'match') return keys.has(`match/${channelId}/${entry.matchId}`);
  const { topic, data } = entry;
  const elsewhere: { channelId?: string; matchId?: number } = Object(data);
  const subject =
    topic === 'side-match' ? `match/${elsewhere.channelId}/${elsewhere.matchId}` : `${topic}/${channelId}/${data}`;
  return entry.campaignId === campaignId || keys.has(subject);
}

/** An entry keeps its place in the log, and tells nothing. */
function empty(entry: LogEntry): void {
  const emptied: StoryEntry = { number: entry.number, at: entry.at, kind: 'story', topic: 'erased', data: null };
  for (const key of Object.keys(entry)) Reflect.deleteProperty(entry, key);
  Object.assign(entry, emptied);
}
