import { setImmediate as turn } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { Admission, TooFast, USUAL_RATES } from '../../src/discord/admission.ts';
import { StoreUnavailable } from '../../src/store/store.ts';
import { openServer } from '../support/server.ts';

/** Requests that run until they are let go. */
function flood(admission, count, userOf, serverId) {
  const running = [];
  const outcomes = Array.from({ length: count }, (_, index) =>
    admission
      .admit(userOf(index), serverId, () => new Promise((resolve, reject) => running.push({ resolve, reject })))
      .catch((error) => error),
  );
  return { running, outcomes };
}

it('tells a user and a server that go too fast, does nothing for them, and serves the others', async () => {
  const { session, script, person } = await openServer({ rates: { user: 2, server: 3 } });
  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  const roll = async (who, channel = script.channel) => (await who.run(channel, 'roll', { dice: 'd6' })).message.text;
  const elsewhere = session.admin.addGuild('Elsewhere');

  const said = [];
  for (const name of ['ann', 'ann', 'ann', 'bob', 'bob']) said.push(await roll(person(name)));
  said.push(await roll(session.chat.person('cleo', elsewhere), session.chat.channel('far', elsewhere)));
  now.mockReturnValue(performance.now() + 30_000);
  said.push(await roll(person('ann')));
  expect(said).toEqual(
    ['#1', '#2', 'You are going faster', '#3', 'This server is asking', '#1', '#4'].map((text) =>
      expect.stringContaining(text),
    ),
  );
});

it.each([
  ['user', () => 'ann', 110, 4, 'busy'],
  ['server', (index) => `user ${index}`, 1100, 16, 'quiet'],
])('gives a flood from one %s a few places and a bounded line', async (_, userOf, count, places, otherServer) => {
  const admission = new Admission(USUAL_RATES);
  const { running, outcomes } = flood(admission, count, userOf, 'busy');
  expect(await admission.admit('bob', otherServer, async () => 'served')).toBe('served');
  expect(await outcomes.at(-1)).toBeInstanceOf(TooFast);
  expect(running).toHaveLength(places);
  running[0].resolve();
  await turn();
  expect(running).toHaveLength(places + 1);
});

it('tells all who are in line at once when the store is down', async () => {
  const { running, outcomes } = flood(new Admission(USUAL_RATES), 40, (index) => `user ${index}`, 'busy');
  running[0].reject(new StoreUnavailable('unknown'));
  const told = await Promise.all([outcomes[0], ...outcomes.slice(16)]);
  expect(told.map(({ outcome }) => outcome)).toEqual(['unknown', ...Array(24).fill('unchanged')]);
});
