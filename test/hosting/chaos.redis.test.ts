/** A short `npm run chaos`. Its outcome is then tampered with, to show that each check can fail. */
import { beforeAll, expect, inject, it, onTestFinished } from 'vitest';
import { appliedOnce, delivered, replays } from '../../chaos/checks.ts';
import { Host } from '../../chaos/host.ts';
import { misconductIn } from '../../chaos/report.ts';
import { Trial } from '../../chaos/trial.ts';
import { MATCH_MODULES } from '../../commands/games.ts';
import { overwrite } from './support.ts';

const PATIENCE_MS = 400_000;
let trial: Trial;
let stops;
let findings;

beforeAll(async () => {
  const host = await Host.start(inject('programs').redis);
  try {
    trial = new Trial(host, { seed: 'ci', actions: 60, servers: 2, rounds: 1, isHurried: true });
    await trial.play();
    stops = await trial.recover();
    findings = { ...(await trial.check()), conduct: misconductIn(trial) };
  } catch (error) {
    await host.close();
    throw error;
  }
  return () => host.close();
}, PATIENCE_MS);

/** That of a game, which has played at least one action. */
const table = () => trial.tables[1];

/** Changes a stored record, for one test. */
async function tamperWith(kind, number, change) {
  const { store } = trial.host;
  const { server, channel } = table().players;
  const key = `${kind}/${channel.id}/${number}`;
  const [{ value }] = await store.read(server.id, [key]);
  const record = JSON.parse(value);
  change(record.data);
  await overwrite(store, server.id, key, JSON.stringify(record));
  onTestFinished(() => overwrite(store, server.id, key, value));
}

it('loses nothing in any system through every kind of fault', () => {
  expect(findings).toEqual({ 'applied once': [], replays: [], delivered: [], 'goes on': [], conduct: [] });
  expect(stops).toEqual([0, 0]);
  expect([...trial.havoc.counts.keys()]).toEqual(
    expect.arrayContaining(['bot killed', 'Redis killed', 'gateway dropped', '429', '5xx', 'answer lost']),
  );
  expect(new Set(trial.tables.map(({ venue }) => venue.gameId)).size).toBe(MATCH_MODULES.length);
});

it('would notice an action that was lost, made twice, or made though it was turned down', async () => {
  const evidence = await trial.evidenceAt(table());
  const deed = evidence.deeds.findLast(({ aim, outcome }) => aim?.action && outcome === 'acknowledged');
  const { id } = deed.interaction;
  const entries = evidence.entriesByCommit.get(id);
  const given = (commits, deeds = evidence.deeds) =>
    appliedOnce({ ...evidence, deeds, entriesByCommit: new Map([...evidence.entriesByCommit, ...commits]) }).join();

  expect(given([[id, []]])).toContain('is lost');
  expect(given([[id, [...entries, { ...entries[0], at: 0 }]]])).toContain('applied twice');
  expect(given([['retry', entries]], [...evidence.deeds, { ...deed, interaction: { id: 'retry' } }])).toContain(
    'twice',
  );
  expect(given([['nobody', entries]])).toContain('from no interaction');
  expect(given([], [{ ...deed, outcome: 'unchanged' }])).toContain('though unchanged');
});

it('would notice a message that never arrived', async () => {
  const evidence = await trial.evidenceAt(trial.tables[0]);
  const last = evidence.publicMessages.findLastIndex(({ attachments }) => attachments.length > 0);
  expect(delivered({ ...evidence, publicMessages: evidence.publicMessages.toSpliced(last, 1) })).not.toEqual([]);
  expect(delivered({ ...evidence, publicMessages: [] }).join()).toMatch(/never told.*last position/s);
});

it('would notice a state that its log does not lead to', async () => {
  await tamperWith('match', (await table().load()).matchId, ({ stream }) => stream.position++);
  expect((await replays(await trial.evidenceAt(table()))).join()).toContain('another state');
});

it('would notice a table that cannot go on', async () => {
  await tamperWith('match', (await table().load()).matchId, (match) => Object.assign(match, { state: {} }));
  expect(await trial.goesOn(table())).toBe(false);
});
