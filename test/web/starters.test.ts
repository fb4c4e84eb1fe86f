import { expect, it } from 'vitest';
import { tryStarter } from '../../src/sandbox/web/starters.ts';
import { labels, openServer } from '../support/server.ts';

it('starts each of the five systems in a channel of its own, and goes back to one that was tried', async () => {
  const { session, script, person } = await openServer();
  const viewer = { world: session.server.world, person: person('ann'), channel: script.channel };
  for (const id of ['systotem', 'capsule', 'kiumbi', 'petal', 'will']) {
    const { channelId } = await tryStarter(session, viewer, id);
    await session.settle();
    const channel = session.chat.channel(id);
    expect(channelId).toBe(channel.id);
    expect(person('bob').messages(channel).flatMap(labels), id).toContain('Play');
    expect(await tryStarter(session, viewer, id)).toEqual({ channelId });
  }
});
