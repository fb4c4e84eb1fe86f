import { describe, expect, it } from 'vitest';
import { noteFor, openCampaign } from '../support/campaign.ts';
import { labels } from '../support/server.ts';
import { jobsLeft, pings, posts, texts } from '../waiting/support.ts';

const OPEN = 'gm: /scene open title:Camp';
const FIGHT = 'gm: /combat start fighters:"Éowé, White Eagle, Warden"';

describe('a player who comes back', () => {
  it.each(['at-once', 'in-order'])('is called in a round, %s, that had gone past them', async (order) => {
    const { play } = await openCampaign();
    await play(`${OPEN}\ngm: /scene round order:${order}\nann: /away\nbob: /away`);
    const events = await play('ann: /back');
    expect(pings(events)).toEqual(['ann']);
    expect(texts(events)).not.toContain('was the last');
    expect(texts(await play('ann: /scene done'))).toContain('Round 2');
  });

  it("in order does not cut another's turn short", async () => {
    const { play } = await openCampaign();
    expect(pings(await play(`${OPEN}\ngm: /scene round order:in-order\nann: /away`)).at(-1)).toBe('bob');
    expect(pings(await play('ann: /back'))).toEqual([]);
    expect(texts(posts(await play('bob: /scene done')))).toContain('**Round 1** · waiting for @ann');
  });

  it.each(['bob: /away', 'gm: /gm away who:@bob'])('by posting after "%s" has that post counted', async (leave) => {
    const { play, answer, publicMessages } = await openCampaign();
    const events = await play(`${OPEN}\ngm: /scene round\n${leave}\nbob: /say text:Here.`);
    expect(texts(events)).toContain('@bob is playing, and so no longer away');
    expect(texts(publicMessages())).toContain('✅ bob');
    expect(pings(await play('ann: /scene done'))).toEqual(['ann', 'bob']);
    expect((await answer('bob: /back')).text).toContain('You were not marked away');
  });
});

describe('a player who is away', () => {
  it('stays away after an aside or a whisper, and is back after a typed post', async () => {
    const { play, publicMessages } = await openCampaign();
    await play(`${OPEN}\ngm: /scene round\nbob: /away`);
    expect(texts(await play('bob: type "((Bye!))"\nbob: /whisper to:@ann text:Psst.'))).not.toContain('no longer away');
    expect(texts(await play('bob: type "I wake."'))).toContain('no longer away');
    expect(texts(publicMessages())).toContain('✅ bob');
  });
});

describe('a scene', () => {
  it.each([
    ['call', 'gm: /ask characteristic:Bear'],
    ['fight', FIGHT],
  ])("stops a %s's clock while it is paused", async (_name, start) => {
    const { play, answer } = await openCampaign();
    await play(`${OPEN}\n${start}\nwait 10h\ngm: /scene pause`);
    expect(await play('wait 30d')).toEqual([]);
    expect((await answer('ann: /inbox')).text).toContain('Nothing is waiting');
    expect(texts(await play('gm: /scene resume\nwait 13h'))).toBe('▶️ @ann and @bob, **Camp** goes on.');
    expect(pings(await play('wait 2h'))).toEqual(expect.arrayContaining(['ann', 'bob']));
  });

  it('ends its calls when it closes', async () => {
    const server = await openCampaign();
    await server.play(`${OPEN}\ngm: /ask characteristic:Bear\ngm: /scene close`);
    expect(await jobsLeft(server)).toBe(false);
    expect(server.publicMessages().flatMap(labels)).not.toContain('Roll');
  });

  it('holds its round during a fight, and then calls those who had not posted', async () => {
    const { play, answer, publicMessages } = await openCampaign();
    await play(`${OPEN}\ngm: /scene round\nann: /scene done\n${FIGHT}\nbob: /say text:Hah!`);
    expect(publicMessages().flatMap(labels)).not.toContain('Done');
    expect(texts(await play('wait 30d'))).not.toContain('Camp');
    expect((await answer('bob: /inbox')).text).toContain('Waiting for you: 1');
    const after = posts(await play('gm: /combat end\ngm: press "Yes, end it"'));
    expect(after.filter(({ text }) => text.includes('to post'))).toMatchObject([{ pings: ['bob'] }]);
    expect(texts(await play('bob: press "Done"'))).toContain('Round 2');
  });

  it('has one card that says who is awaited, and leaves it alone once the rounds are over', async () => {
    const { play, publicMessages } = await openCampaign();
    await play(`${OPEN}\ngm: /scene round\ngm: /scene round order:in-order\nann: /scene done`);
    expect(texts(publicMessages()).match(/waiting for @\w+/g)).toEqual(['waiting for @bob']);
    await play('gm: /scene round order:stop');
    expect(texts(await play('gm: /gm replace who:@bob with:@carl'))).not.toContain('Round');
  });

  it('is pointed out to a new player if it is public, and tells of a change of cast once', async () => {
    const { play } = await openCampaign();
    await play(`${OPEN}\ngm: /scene open title:Cave private:true`);
    expect(texts(await play('gm: /campaign invite who:@carl'))).toContain('Play is under way in #table. A newcomer');
    expect(texts(await play('gm: /scene remove who:@bob')).match(/Leaving/g)).toHaveLength(1);
  });
});

describe('a loan that would open a private scene', () => {
  it('is made only once the GM has confirmed each such scene', async () => {
    const { play, answer } = await openCampaign();
    await play('gm: /scene open title:Cave private:true with:@bob');
    expect(await answer('gm: /gm lend name:"White Eagle" to:@ann')).toMatchObject(noteFor('gm', '**Cave**'));
    await play('expect ann never sees "Cave"\ngm: /scene open title:Well private:true with:@bob');
    expect(await answer('gm: press "Lend anyway"')).toMatchObject(noteFor('gm', '**Well**'));
    expect((await answer('ann: /recap')).text).not.toContain('Cave');
  });

  it('then brings the borrower in', async () => {
    const { play, answer } = await openCampaign();
    await play('gm: /scene open title:Cave private:true with:@bob\ngm: /gm lend name:"White Eagle" to:@carl');
    expect(texts(await play('gm: press "Lend anyway"'))).toContain('@carl plays **White Eagle**');
    expect((await answer('in Cave\ngm: /roll dice:1d6')).seenBy).toContain('carl');
  });
});
