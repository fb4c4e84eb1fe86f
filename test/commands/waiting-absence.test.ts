import { describe, expect, it } from 'vitest';
import { noteFor, openCampaign } from '../support/campaign.ts';
import { openServer } from '../support/server.ts';
import { buttons, gameAwaitingBob, jobsLeft, pings, posts, texts } from '../waiting/support.ts';

const FIGHT = 'gm: /combat start fighters:"Éowé, White Eagle, Warden"';

describe('/away', () => {
  it("stops a game's clock, says why, and ends by itself", async () => {
    const { play, answer } = await openServer();
    await play(`${gameAwaitingBob('deadline:forfeit')}\nwait 10h`);
    expect((await play('bob: /away until:"2 weeks"')).at(-1)).toMatchObject({
      seenBy: 'all',
      pings: [],
      text: expect.stringContaining('@bob is away until'),
    });
    expect((await answer('ann: /play')).text).toContain('The clock is stopped');
    expect(await play('restart 25h\nwait 12d 22h')).toEqual([]);
    expect(await play('wait 14h')).toMatchObject([{ pings: ['bob'], text: expect.stringContaining('Welcome back') }]);
    expect(texts(await play('wait 24h'))).not.toContain('wins');
    expect(texts(await play('wait 1h'))).toContain('@ann wins');
  });

  it('ends with a move in a game, but not with a look at it', async () => {
    const { play, answer } = await openServer();
    await play(`${gameAwaitingBob()}\nbob: /away\nbob: /play`);
    expect((await answer('ann: /play')).text).toContain('The clock is stopped');
    const shown = texts(await play('bob: press "Suggested team"'));
    expect(shown).toContain('no longer away');
    expect(shown).not.toContain('clock is stopped');
    expect((await answer('bob: /inbox')).text).not.toContain('You are away');
  });

  it('never guesses a date, and suggests each reading', async () => {
    const { answer } = await openServer();
    expect(await answer('bob: /away until:03/04')).toMatchObject(noteFor('bob', '3 April 2026 / Wednesday'));
    expect(await answer('bob: /away until:2020-01-01')).toMatchObject(noteFor('bob', 'in the future'));
    expect(await answer('bob: /away until:soon')).toMatchObject(noteFor('bob', 'cannot read'));
    const suggested = async (typed) => (await answer(`bob: suggest /away until:${typed}`)).controls[0].options;
    expect(await suggested('03/04')).toHaveLength(2);
    expect(await suggested('2')).toEqual([
      expect.stringMatching(/^2 days.*7 January/),
      expect.stringMatching(/^2 weeks/),
    ]);
  });

  it('lets scenes, calls and fights go on without the player, unpinged, even in a server that is new to them', async () => {
    const { play, answer } = await openCampaign();
    const events = await play(`in @bob\nbob: /away\nin table
      gm: /scene open title:Camp\ngm: /scene round order:in-order\nann: press "Done"\ngm: /scene round order:stop
      gm: /ask characteristic:Owl\nann: press "Roll"`);
    expect(texts(events)).toMatch(/Round 2.*@bob is away.*everyone has answered/s);
    expect(await answer('gm: /ask characteristic:Owl who:@bob')).toMatchObject(noteFor('gm', 'nobody to call'));
    const fight = await play(`${FIGHT}\nann: /combat act text:Waits.\ngm: /combat act text:Waits. as:Warden`);
    expect(texts(fight)).toContain('Round 2');
    expect(pings([...events, ...fight])).not.toContain('bob');
    expect((await answer('bob: /inbox')).text).toContain('Nothing is waiting');
  });

  it('leaves a fight and a round standing while everyone is away, until one comes back', async () => {
    const server = await openCampaign();
    const { play, answer } = server;
    await play(`ann: /away\nbob: /away\ngm: /scene open title:Camp\ngm: /scene round order:in-order\n${FIGHT}`);
    const events = await play('gm: /combat attack as:Warden target:Éowé standing:true\nwait 60d');
    expect(texts(events)).toContain('every round');
    expect(texts(events)).not.toContain('Round 2');
    expect(await jobsLeft(server)).toBe(false);
    expect(new Set(pings(await play('bob: /back')))).toEqual(new Set(['bob']));
    expect((await answer('bob: /inbox')).text).toContain('Waiting for you: 1');
    expect((await answer('ann: /inbox')).text).toContain('Nothing is waiting');
  });
});

describe('/gm away', () => {
  it('holds in this campaign alone, until its date, the GM or the player ends it', async () => {
    const { play, answer } = await openCampaign();
    const called = async (lines) =>
      pings((await play(`${lines}\ngm: /scene open title:Camp\ngm: /scene close`)).slice(-3)).sort();
    expect(await answer('ann: /gm away who:@bob')).toMatchObject(noteFor('ann', 'Only a GM'));
    expect(await answer('gm: /gm away who:@bob back:true')).toMatchObject(noteFor('gm', 'not marked away'));
    expect(await called('gm: /gm away who:@bob until:3d')).toEqual(['ann']);
    expect((await answer('gm: /gm screen')).text).toContain('@bob is away until');
    expect(pings(await play('in duel\nann: /capsule start opponent:@bob\nin table'))).toEqual(['bob']);
    for (const end of ['wait 3d', 'gm: /gm away who:@bob back:true', 'bob: /back']) {
      expect(await called(end)).toEqual(['ann', 'bob']);
      await play('gm: /gm away who:@bob');
    }
    expect(await answer('ann: /away\ngm: /gm away who:@ann back:true')).toMatchObject(
      noteFor('gm', 'only they can end'),
    );
  });
});

describe('/gm lend', () => {
  it("gives a character's seat and calls to the borrower, until its owner is back or the GM takes it back", async () => {
    const { play, answer } = await openCampaign();
    await play(`gm: /ask characteristic:Owl who:@bob\n${FIGHT}`);
    expect(pings(await play('gm: /gm lend name:"White Eagle" to:@ann\nbob: /away'))).toEqual(['ann']);
    expect((await answer('ann: /inbox')).text).toContain('Waiting for you: 2');
    expect((await answer('bob: /inbox')).text).toContain('Nothing is waiting');
    await play('ann: /combat act text:Waits. as:"White Eagle"\ngm: /combat end\ngm: press "Yes, end it"\ngm: /gm skip');
    expect((await answer('ann: /test characteristic:Owl')).text).toContain('Éowé');
    expect(texts(await play('gm: /ask characteristic:Owl'))).toMatch(/Éowé.*yet to roll.*\n.*White Eagle.*yet to roll/);

    const back = await play('bob: /back');
    expect([texts(back), pings(back)]).toEqual([expect.stringContaining('**White Eagle** goes back to @bob'), ['bob']]);
    expect(await answer('gm: /gm lend name:"White Eagle"')).toMatchObject(noteFor('gm', 'not on loan'));
    expect(await answer('gm: /gm lend name:Warden to:@ann')).toMatchObject(noteFor('gm', 'no player'));
    await play('gm: /gm lend name:"White Eagle" to:@carl\ngm: /gm lend name:"White Eagle"');
    expect((await answer('bob: /test characteristic:Owl')).text).toContain('White Eagle');
  });
});

describe('a player who goes', () => {
  async function bobEverywhere() {
    const server = await openCampaign();
    await server.play(`gm: /scene open title:Cave private:true with:@bob\nin Cave\ngm: /scene round\ngm: /ask characteristic:Owl
      in duel\ngm: /campaign link\n${gameAwaitingBob()}\nin table\n${FIGHT}`);
    expect((await server.answer('bob: /inbox')).text).toContain('Waiting for you: 4');
    return server;
  }

  it('is replaced in every scene, call, fight and game, where the newcomer is called once', async () => {
    const { play, answer } = await bobEverywhere();
    const events = await play('gm: /gm replace who:@bob with:@carl');
    expect(
      events
        .filter((event) => event.pings.includes('carl'))
        .map(({ channel }) => channel)
        .sort(),
    ).toEqual(['Cave', 'duel', 'table']);
    expect((await answer('bob: /inbox')).text).toContain('Nothing is waiting');
    expect((await answer('carl: /inbox')).text).toContain('Waiting for you: 4');
    expect((await answer('ann: /inbox')).text).not.toContain('Cave');
    expect((await answer('in Cave\ncarl: /play')).text).toContain('calls on **White Eagle**');
    expect(buttons(await answer('carl: press "Roll"\ncarl: /play'))).toEqual(['Done']);
    expect(buttons(await answer('in duel\ncarl: /play'))).toContain('Suggested team');
  });

  it('is waited on by nothing after leaving', async () => {
    const { play, answer } = await bobEverywhere();
    await play('bob: /campaign leave');
    expect((await answer('bob: /inbox')).text).toContain('Nothing is waiting');
    expect(pings(await play('wait 30d'))).not.toContain('bob');
    expect((await answer('gm: /gm screen')).text).toContain('#Cave **Cave** · open');
  });

  it('from a private scene is no longer called there, nor shown it', async () => {
    const { play, answer } = await bobEverywhere();
    expect(await answer('in Cave\ngm: /ask characteristic:Owl who:@ann')).toMatchObject(
      noteFor('gm', 'not in this private scene'),
    );
    await play('gm: /scene remove who:@bob\nin table');
    expect((await answer('bob: /inbox')).text).not.toContain('Cave');
  });
});

describe('a campaign', () => {
  it('lets its GM skip in a round, and once deleted has no scenes and no waits', async () => {
    const server = await openCampaign();
    const { play, answer } = server;
    await play('gm: /scene open title:Camp\ngm: /scene round\nann: press "Done"');
    expect((await answer('gm: /gm screen')).text).toContain('**Camp** · round 1 · ⏳ bob');
    expect(texts(await play('gm: /gm skip who:"White Eagle"'))).toContain('Round 2');
    await play(
      'gm: /ask characteristic:Owl\nwait 25h\ngm: /gm away who:@ann until:9d\ngm: /campaign delete\ngm: press "Yes"',
    );
    expect((await answer('bob: /inbox')).text).toContain('Nothing is waiting');
    expect(await jobsLeft(server)).toBe(false);
    expect(texts(posts(await play('gm: /campaign create name:Heron\ngm: /scene open title:Dawn')))).toContain(
      '**Dawn**',
    );
  });
});
