import { describe, expect, it } from 'vitest';
import { addGmChannel, noteFor, openCampaign } from '../support/campaign.ts';
import { labels } from '../support/server.ts';

const pinged = (events) => events.map(({ pings }) => pings).filter(({ length }) => length > 0);

describe('/scene open', () => {
  it('in this channel casts the players who can read it, and leaves room for one scene', async () => {
    const { play, answer, session, person } = await openCampaign();
    session.admin.restrict(session.admin.addChannel('cellar'), [person('ann')]);
    expect(pinged(await play('gm: /scene open title:"The **Ford**"'))).toEqual([['ann', 'bob']]);
    expect(await answer('gm: /scene open title:Again')).toMatchObject(noteFor('gm', 'still going on here'));
    expect(await answer('ann: /scene close')).toMatchObject(noteFor('ann', 'Only a GM'));

    expect(pinged(await play('in cellar\ngm: /campaign link\ngm: /scene open title:Cellar'))).toEqual([['ann']]);
    expect((await answer('gm: /scene add who:@bob')).text).toContain('@bob cannot read #cellar');
  });

  it('opens posts in a forum that demands a tag, several at once', async () => {
    const { play, answer, session } = await openCampaign();
    session.admin.addForum('tales', { tags: ['story'], requiresTag: true });
    const events = await play('gm: /scene open title:North in:#tales\ngm: /scene open title:South in:#tales with:@bob');
    expect(events.filter(({ pings }) => pings.length > 0)).toMatchObject([
      { channel: 'North', pings: ['ann', 'bob'] },
      { channel: 'South', pings: ['bob'] },
    ]);
    expect((await answer('in South\nbob: /test characteristic:Owl')).text).toContain('White Eagle');
    expect(await answer('gm: /scene open title:Secret private:true')).toMatchObject(noteFor('gm', 'no private posts'));
  });

  it('opens a private thread, whose readers are its cast', async () => {
    const { play, answer } = await openCampaign();
    const readers = async () => (await answer('in Vault\ngm: /roll dice:1d6')).seenBy.toSorted();
    await play('gm: /scene open title:Vault private:true with:@ann');
    expect(await readers()).toEqual(['ann', 'gm']);
    await play('expect bob never sees "Vault"\ngm: /scene add\ngm: pick "bob"\ngm: /scene remove who:@ann');
    expect(await readers()).toEqual(['bob', 'gm']);
  });

  it("is refused in the GM's channel, and where the bot may not make threads", async () => {
    const server = await openCampaign();
    const { answer, session, script } = server;
    await addGmChannel(server);
    session.admin.overwrite(script.channel, 'bot', { deny: ['CreatePublicThreads'] });
    expect(await answer('gm: /scene open title:A in:#table')).toMatchObject(
      noteFor('gm', 'cannot open a thread in #table'),
    );
    expect(await answer('in screen\ngm: /scene open title:A')).toMatchObject(noteFor('gm', 'stays out of the story'));
  });

  it('says what is lost without the message content intent', async () => {
    const { answer } = await openCampaign({ messageContent: false });
    expect(await answer('gm: /scene open title:Ford')).toMatchObject(
      noteFor('gm', 'not allowed to read typed messages'),
    );
  });
});

describe('rounds', () => {
  it('all at once show who has posted, and call the next when all have', async () => {
    const { play, answer, publicMessages, person, session, panel } = await openCampaign();
    const [, call] = await play('gm: /scene open title:Ford').then(() => play('gm: /scene round'));
    expect(call).toMatchObject({ pings: ['ann', 'bob'], controls: [{ label: 'Done' }] });

    expect(pinged(await play('bob: press "Done"'))).toEqual([]);
    expect(publicMessages().at(-1).text).toMatch(/waiting for @ann to post.\n.*⏳ ann +✅ bob/);
    expect(await answer('bob: press "Done"')).toMatchObject(noteFor('bob', 'No round is waiting for you'));
    const stale = publicMessages().at(-1);
    expect((await play('ann: /scene done')).at(-1)).toMatchObject({
      event: 'post',
      pings: ['ann', 'bob'],
      text: expect.stringContaining('Round 2'),
    });
    expect(labels(publicMessages().at(-2))).toEqual([]);
    await person('bob').press(stale, 'Done');
    await session.settle();
    expect(panel('bob').text).toContain('That round is over');
  });

  it('in order call one player at a time, and go on when the awaited one leaves', async () => {
    const { play, answer } = await openCampaign();
    await play('gm: /scene open title:Ford');
    expect(pinged(await play('gm: /scene round order:in-order'))).toEqual([['ann']]);
    expect(await answer('bob: /scene done')).toMatchObject(noteFor('bob', 'No round is waiting for you'));
    expect(pinged(await play('ann: /scene done'))).toEqual([['bob']]);
    expect(pinged(await play('gm: /scene remove who:@bob'))).toEqual([['ann']]);
  });

  it('wait on nobody while the scene is paused, and end with it', async () => {
    const { play, answer, publicMessages } = await openCampaign();
    const awaited = async () => /awaited in #table/.test((await answer('in lounge\nann: /help')).text);
    await play('gm: /scene open title:Ford\ngm: /scene round\ngm: /scene pause');
    expect(await awaited()).toBe(false);
    await play('in table\ngm: /scene resume');
    expect(await awaited()).toBe(true);
    await play('in table\ngm: /scene close');
    expect(publicMessages().flatMap(labels)).not.toContain('Done');
    expect(await awaited()).toBe(false);
  });
});

describe("a scene's cast", () => {
  it('is whom a call for a test and a new fight default to', async () => {
    const { play, answer } = await openCampaign();
    expect(pinged(await play('gm: /scene open title:Ford with:@bob\ngm: /ask characteristic:Owl'))).toEqual([
      ['bob'],
      ['bob'],
    ]);
    expect((await answer('gm: /combat start')).text).toMatch(/\*\* · White Eagle\n/);
  });
});

describe('a game started in a scene', () => {
  it('is played in its own thread, and only the GM puts it in the story', async () => {
    const { play, answer } = await openCampaign();
    await play('gm: /scene open title:Ford');
    const [notice, challenge] = await play('ann: /capsule start opponent:@bob');
    expect(notice).toMatchObject({ channel: 'table', pings: [] });
    expect(challenge).toMatchObject({ channel: 'Capsule Monsters · ann', pings: ['bob'] });
    expect(await answer('gm: press "Add to the story"')).toMatchObject(noteFor('gm', 'Nobody has accepted'));

    await play('in "Capsule Monsters · ann"\nbob: press "Accept"\nin table');
    expect(await answer('ann: press "Add to the story"')).toMatchObject(noteFor('ann', 'Only a GM'));
    expect((await answer('gm: press "Add to the story"')).text).toContain("part of this scene's story");
  });
});
