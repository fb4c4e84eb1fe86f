/** What the bot does when Discord, or its own store, misbehaves. */
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { newLease } from '../../src/store/transaction.ts';
import { annToPlay, challenge } from '../capsule/match.ts';
import { openServer } from '../support/server.ts';

const POST = /^POST \/channels\/\d+\/messages/;
const EDIT = /^PATCH \/channels\/\d+\/messages/;
const CALLBACK = /^POST \/interactions/;

const positions = (server, text) => server.publicMessages().filter((message) => message.text.includes(text));

describe('a turn', () => {
  it('is one public message, edited as it goes on, and a new one with one ping when it passes', async () => {
    const server = await annToPlay();
    const id = String(server.publicMessages().at(-1).number);
    const events = await server.play(
      'ann: /capsule summon piece:c2\nann: /capsule move piece:c2 to:c4\nann: /capsule end',
    );
    expect(events.filter(({ seenBy }) => seenBy === 'all')).toMatchObject([
      { event: 'edit', id, pings: [] },
      { event: 'edit', id, pings: [], text: expect.stringMatching(/is summoned on c2.*\n.*moves c2 → c4/) },
      { event: 'post', pings: ['bob'], files: [{ alt: expect.stringContaining('Ember Imp c4') }] },
    ]);
  });
});

describe('the position', () => {
  it.each([
    ['its answer is lost', (faults) => faults.loseAnswer({ on: POST })],
    ['Discord fails once', (faults) => faults.fail({ on: POST })],
    ['Discord asks the bot to slow down', (faults) => faults.throttle({ on: POST }, 50)],
    ['the interaction comes twice', (faults) => faults.repeatInteractions()],
    ["the answer to the player's press is lost", (faults) => faults.loseAnswer({ on: CALLBACK })],
  ])('is posted once when %s', async (_, inject) => {
    const server = await annToPlay();
    const before = positions(server, '@bob, it is your turn').length;
    inject(server.faults);
    await server.play('ann: /capsule end');
    expect(positions(server, '@bob, it is your turn')).toHaveLength(before + 1);
  });

  it('arrives later, with all that was unshown, when Discord has been down across a restart', async () => {
    const server = await annToPlay();
    server.faults.fail({ on: /^(POST|PATCH) \/channels/, times: Infinity });
    await server.play('ann: /capsule summon piece:c2\nann: /capsule end\nrestart');
    expect(positions(server, 'is summoned')).toEqual([]);

    server.faults.clear();
    await expect
      .poll(() => positions(server, 'is summoned'), { timeout: 30_000 })
      .toMatchObject([{ mentioned: ['bob'] }]);
  });

  it.each([
    ['has been deleted', ({ session, publicMessages }) => session.admin.deleteMessage(publicMessages().at(-1))],
    ['may not be edited for an hour', ({ faults }) => faults.throttle({ on: EDIT }, 3_600_000)],
  ])('is posted anew when its message %s', async (_, inject) => {
    const server = await annToPlay();
    inject(server);
    const [, position] = await server.play('ann: /capsule summon piece:c2');
    expect(position).toMatchObject({
      event: 'post',
      seenBy: 'all',
      pings: [],
      text: expect.stringContaining('summoned'),
    });
  });

  it('waits for a missing permission, which the player is told of', async () => {
    const { session, script, play, answer } = await annToPlay();
    session.admin.overwrite(script.channel, 'bot', { deny: ['SendMessages'] });
    expect(await play('ann: /capsule summon piece:c2\nann: /capsule end')).not.toContainEqual(
      expect.objectContaining({ pings: ['bob'] }),
    );
    expect((await answer('bob: /play')).text).toContain('these permissions here: Send Messages.');

    session.admin.overwrite(script.channel, 'bot', {});
    const [, position] = await play('bob: /capsule summon piece:c7');
    expect(position.text).toMatch(/ann\*\* ends the turn.*\n.*Tin Sentry/);
  });
});

describe('a challenge', () => {
  it('is posted in the channel when its interaction has died', async () => {
    const { faults, script, publicMessages, play } = await openServer({ deadlines: { callbackMs: 300 } });
    faults.delay({ on: CALLBACK }, 600);
    expect((await script.step('ann: /capsule start opponent:@bob')).error).toContain('did not answer');
    expect(publicMessages()).toMatchObject([{ mentioned: ['bob'] }]);
    await play('restart');
    expect(publicMessages()).toHaveLength(1);
  });
});

describe('an answer that is running late', () => {
  function slowOnce({ session }) {
    const read = session.store.read.bind(session.store);
    vi.spyOn(session.store, 'read').mockImplementationOnce((...args) => sleep(2300).then(() => read(...args)));
  }

  it('is still public, and still pings, if it should be', async () => {
    const server = await openServer();
    slowOnce(server);
    const events = await server.play('ann: /capsule start opponent:@bob');
    expect(events.filter(({ seenBy }) => seenBy === 'all')).toMatchObject([{ event: 'post', pings: ['bob'] }]);
    expect(server.panel('ann')).toBeUndefined();
  });

  it.each(['ann: /play', 'ann: press "Play"'])('to `%s` is still private', async (line) => {
    const server = await annToPlay();
    await server.play('ann: /capsule end\nbob: /capsule end');
    slowOnce(server);
    expect(await server.play(line)).toMatchObject([
      { event: 'post', seenBy: ['ann'], text: expect.stringContaining('To summon') },
    ]);
  });
});

describe('a damaged record', () => {
  it('stops its own table only, and is left as it is', async () => {
    const { session, script, answer } = await annToPlay();
    const [scope, key] = [session.chat.home.id, `match/${script.channel.id}/1`];
    const writes = [{ key, value: '{"format":1,"data":' }];
    await session.store.commit({
      id: 'rot',
      scope,
      expected: [],
      writes,
      jobs: [],
      cancelledJobs: [],
      lease: newLease(),
    });

    for (const line of ['ann: /capsule end', 'ann: /capsule start']) {
      const { events, error } = await script.step(line);
      expect(events).toMatchObject([{ seenBy: ['ann'], text: expect.stringContaining('left it untouched') }]);
      expect(error).toContain(key);
    }
    expect((await session.store.read(scope, [key]))[0].version).toBe('rot');
    expect((await answer(`in other\n${challenge()}`)).text).toContain('begins');
  });
});
