/** What has to hold of a table once the faults are over. Each check gives what it found wrong. */
import { isDeepStrictEqual } from 'node:util';
import { narrate, withoutBreaks } from '../commands/match/narration.ts';
import { publicPosition } from '../commands/match/position.ts';
import { type Sitting, sittingAt } from '../commands/match/sitting.ts';
import { SPECTATOR } from '../src/engine/game.ts';
import { Stream } from '../src/engine/stream.ts';
import type { Message } from '../src/sandbox/world/data.ts';
import { keyOf } from '../src/store/records.ts';
import type { Store } from '../src/store/store.ts';
import { entriesOfMatch, LOG_ENTRY, type LogEntry, type MatchEntry } from '../src/table/log.ts';
import { MATCH } from '../src/table/match-record.ts';
import type { Table } from '../src/table/table.ts';
import { wordsIn } from '../src/text/words.ts';
import type { Deed } from './hands.ts';

/** A table as the store has it, and as its players saw it. */
export interface Evidence {
  table: Table;
  entries: LogEntry[];
  /** By the id of the commit that wrote them, which for an interaction is its own. */
  entriesByCommit: Map<string, LogEntry[]>;
  matches: (Sitting & { entries: MatchEntry[] })[];
  deeds: Deed[];
  publicMessages: Message[];
}

export async function gather(store: Store, table: Table, deeds: Deed[], publicMessages: Message[]): Promise<Evidence> {
  const entries = await table.entries(0);
  const keys = entries.map(({ number }) => keyOf(LOG_ENTRY, table.idOf(number)));
  const records = await store.read(table.transaction.scope, keys);
  const entriesByCommit = new Map<string, LogEntry[]>();
  for (const entry of entries) {
    const commit = records[entry.number]?.version ?? '';
    entriesByCommit.set(commit, [...(entriesByCommit.get(commit) ?? []), entry]);
  }
  const matchIds = new Set(entries.flatMap((entry) => (entry.kind === 'match' ? [entry.matchId] : [])));
  const matches = await Promise.all(
    [...matchIds].map(async (id) => ({ ...(await sittingAt(table, id)), entries: entriesOfMatch(entries, id) })),
  );
  return { table, entries, entriesByCommit, matches, deeds, publicMessages };
}

/** What was acknowledged is in the log once, what was turned down is not, and nothing else is there twice. */
export function appliedOnce({ deeds, entriesByCommit }: Evidence): string[] {
  const found: string[] = [];
  const applied = new Set<string>();
  for (const { interaction, aim, outcome } of deeds) {
    if (!aim) continue;
    const entries = entriesByCommit.get(interaction.id) ?? [];
    const [first] = entries;
    if (!first) {
      if (outcome === 'acknowledged') found.push(`"${aim.key}" was acknowledged, and is lost`);
      continue;
    }
    if (outcome === 'refused' || outcome === 'unchanged') found.push(`"${aim.key}" was applied, though ${outcome}`);
    if (applied.has(aim.key) || entries.some(({ at }) => at !== first.at)) found.push(`"${aim.key}" was applied twice`);
    if (aim.action !== undefined && !isSame(aim.action, Object(first).happening?.action))
      found.push(`"${aim.key}" was logged as another action`);
    applied.add(aim.key);
  }
  const sent = new Set(deeds.map(({ interaction }) => interaction.id));
  for (const [commit, [entry]] of entriesByCommit) {
    if (entry?.by && !sent.has(commit)) found.push(`entry ${entry.number} comes from no interaction`);
  }
  return found;
}

/** Each match, played again from its log and its seed, tells the same events and comes to the stored state. */
export async function replays({ table, matches }: Evidence): Promise<string[]> {
  const found: string[] = [];
  for (const { match, module, entries } of matches) {
    const stored = await table.transaction.get(MATCH, table.idOf(match.id));
    const stream = new Stream(stored?.stream.seed ?? '');
    const before = new Map<number | undefined, unknown>();
    let state: unknown;
    const stray = entries.find(({ number, happening }) => {
      before.set(number, state);
      if (happening.type === 'undo') state = before.get(happening.undone[0]);
      if (happening.type !== 'start' && happening.type !== 'action') return false;
      const { game } = module;
      const next =
        happening.type === 'start'
          ? game.setup(happening.setup, stream)
          : game.apply(state, happening.actor, game.schemas.action.parse(happening.action), stream);
      if (!('state' in next)) return true;
      state = next.state;
      return !isSame(next.events, happening.events);
    });
    if (stray) found.push(`match ${match.id} goes another way at entry ${stray.number}`);
    else if (!isSame([state, stream.position], [stored?.state, stored?.stream.position]))
      found.push(`match ${match.id} replays to another state`);
  }
  return found;
}

/** The channel tells every entry in order, has every roll and post, and ends on the position as it is. */
export function delivered({ matches, deeds, entriesByCommit, publicMessages }: Evidence): string[] {
  const found: string[] = [];
  const shown = publicMessages.map(textOf).join('\n');
  let reached = 0;
  for (const sitting of matches) {
    const telling = { viewer: SPECTATOR, words: wordsIn(sitting.match.language), entries: sitting.entries };
    for (const { entry, source } of withoutBreaks(narrate(sitting, telling))) {
      const line = unstruck(source);
      const at = shown.indexOf(line, reached);
      if (at < 0) found.push(`entry ${entry} was never told: ${line}`);
      else reached = at + line.length;
    }
  }
  for (const { interaction, aim } of deeds) {
    if (aim?.text && entriesByCommit.has(interaction.id) && !shown.includes(aim.text))
      found.push(`"${aim.text}" was saved, and never shown`);
  }
  const latest = matches.at(-1);
  const heading = latest && publicPosition(latest, [], []).lines.map(({ source }) => source);
  const position = publicMessages.findLast(({ attachments }) => attachments.length > 0);
  if (heading && !(position && textOf(position).startsWith(unstruck(heading.join('\n')))))
    found.push('the last position that was shown is not the present one');
  return found;
}

function textOf({ content, embeds }: Message): string {
  return unstruck([content, ...embeds.map(({ description }) => description)].join('\n'));
}

/** What is undone is struck through afterwards. */
function unstruck(text: string): string {
  return text.replaceAll('~~', '');
}

/** As they would be stored. */
function isSame(one: unknown, other: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify([one])), JSON.parse(JSON.stringify([other])));
}
