import { describe, expect, it } from 'vitest';
import { addGmChannel, noteFor, openCampaign } from '../support/campaign.ts';
import { openServer } from '../support/server.ts';
import { buttons, gameAwaitingBob, jobsLeft, pings, posts, texts } from '../waiting/support.ts';

/** Each leaves Bob alone awaited. */
const WAITS = {
  call: { start: 'gm: /ask characteristic:Owl\nann: press "Roll"', passed: 'everyone has answered', end: '' },
  round: {
    start: 'gm: /scene open title:Camp\ngm: /scene round\nann: press "Done"',
    passed: 'Round 2',
    end: 'gm: /scene close',
  },
  fight: {
    start:
      'gm: /combat start fighters:"Éowé, White Eagle, Warden"\nann: /combat act text:Waits.\ngm: /combat act text:Waits. as:Warden',
    passed: 'Round 2',
    end: 'gm: /combat end\ngm: press "Yes, end it"',
  },
};

describe.each(Object.entries(WAITS))('the deadline of a %s', (_name, { start, passed, end }) => {
  it('tells the GM by default, who can skip; and under either other choice takes the harmless action', async () => {
    const { play, answer } = await openCampaign();
    await play(start);
    expect(pings(await play('wait 25h'))).toEqual(['bob']);
    const [told, ...others] = posts(await play('wait 24h'));
    expect([told.pings, buttons(told), others]).toEqual([['gm'], ['Skip their turn', 'Give more time'], []]);
    expect(await answer('ann: press "Skip their turn"')).toMatchObject(noteFor('ann', 'for @gm to decide'));
    expect(texts(await play('gm: press "Skip their turn"'))).toMatch(passed === 'Round 2' ? passed : 'moved past');

    for (const choice of ['harmless', 'forfeit']) {
      await play(`${end}\nbob: /roll dice:1d6\ngm: /campaign set deadline:${choice}\n${start}`);
      expect(texts(await play('wait 47h'))).toContain('or you pass');
      const shown = texts(await play('wait 1h'));
      expect(shown).toContain('Time is up for @bob, so play goes on');
      expect(shown).toContain(passed);
    }
  });

  it.each(['tell', 'harmless'])('goes quiet under %s when nobody plays', async (choice) => {
    const server = await openCampaign();
    await server.play(`gm: /campaign set deadline:${choice}\n${start}`);
    expect(posts(await server.play('wait 365d')).length).toBeLessThan(20);
    expect(await jobsLeft(server)).toBe(false);
  });
});

describe('a GM who is late too', () => {
  const FIGHT = 'gm: /combat start fighters:"Éowé, White Eagle, Warden"';

  it('is told of the players, twice, and then the table goes quiet', async () => {
    const server = await openCampaign();
    const told = posts(await server.play(`${FIGHT}\nwait 30d`)).filter(({ text }) => text.includes('time is up'));
    expect(told).toMatchObject(Array(2).fill({ pings: ['gm'], text: expect.stringContaining('for @ann and @bob') }));
    expect(buttons(told[1])).toContain('Replace: bob');
    expect(await jobsLeft(server)).toBe(false);
  });

  it('hears of a call that was due with the fight, and skips the players without losing their own turn', async () => {
    const { play, answer } = await openCampaign();
    expect(texts(await play(`${FIGHT}\ngm: /ask characteristic:Owl\nwait 49h`))).toMatch(/time is up for.*A test/);
    expect(texts(await play('gm: press "Skip their turn"'))).toContain('moves past @ann and @bob,');
    expect((await answer('gm: /inbox')).text).toMatch(/Waiting for you: 1.*A fight/s);
  });
});

describe('the deadline of a game', () => {
  it('tells the opponent, who can give time, skip, or after two misses claim the win', async () => {
    const server = await openServer();
    const { play, answer } = server;
    await play(gameAwaitingBob());
    expect(pings(await play('wait 49h'))).toEqual(['bob', 'ann']);
    expect(await answer('bob: press "Give more time"')).toMatchObject(noteFor('bob', 'for @ann to decide'));
    const stale = server.newest('ann');
    await play('ann: press "Give more time"');
    await server.person('ann').press(stale, 'Skip their turn');
    await server.session.settle();
    expect(server.panel('ann').text).toContain('Nobody is late');

    const events = posts(await play('wait 365d'));
    expect(pings(events)).toEqual(['bob', 'ann']);
    expect(await jobsLeft(server)).toBe(false);
    expect(texts(await play('ann: press "Declare a forfeit"'))).toContain('@ann wins');
  });

  it('takes the harmless action, goes quiet with nobody playing, and wakes when someone acts', async () => {
    const server = await openServer();
    const { play } = server;
    expect(texts(await play(gameAwaitingBob('pace:10 deadline:harmless')))).toContain(
      '10 h to answer · if late: the turn is skipped',
    );
    expect(texts(await play('wait 10h'))).toMatch(/Time is up for @bob.*Turn 1/is);
    expect(posts(await play('wait 365d')).length).toBeLessThan(10);
    expect(await jobsLeft(server)).toBe(false);
    expect(texts(posts(await play('ann: /roll dice:1d6\nwait 6h')))).toContain('still waiting');
  });

  it('forfeits, but not when both players are late', async () => {
    const server = await openServer();
    const { play } = server;
    await play('ann: /capsule start opponent:@bob deadline:forfeit\nbob: press "Accept"');
    expect(texts(await play('wait 30d'))).not.toContain('wins');
    expect(await jobsLeft(server)).toBe(false);
    expect(texts(await play('ann: /play\nann: press "Suggested team"\nwait 48h'))).toMatch(
      /@bob, who forfeits.*@ann wins.*on time.*runs out of time/s,
    );
  });

  it('in a campaign has its pace and its choice, and is for a GM who does not play to rule on', async () => {
    const server = await openCampaign();
    const { play, answer } = server;
    await addGmChannel(server);
    await play(`${gameAwaitingBob()}\ngm: /campaign set pace:12 deadline:forfeit`);
    expect(posts(await play('wait 12h'))).toMatchObject([{ pings: ['bob'] }, { channel: 'screen', pings: ['gm'] }]);
    expect((await answer('gm: /gm screen')).text).toContain('#table Capsule Monsters · ⏳ bob');
    expect(texts(await play('gm: /gm skip who:bob'))).toMatch(/moves past \*\*bob.*Turn 1/is);

    expect(texts(await play(`ann: /resign\n${gameAwaitingBob('', 'gm')}`))).toContain('if late: forfeit');
    expect(await answer('gm: /gm skip')).toMatchObject(noteFor('gm', 'cannot rule on it'));
  });
});

describe('two missed deadlines in a row', () => {
  it('offer the GM, in one message for all, to mark away, lend or replace', async () => {
    const { play } = await openCampaign();
    await play('gm: /scene open title:Camp\ngm: /scene round\ngm: /ask characteristic:Owl');
    const told = posts(await play('wait 30d')).filter(({ pings }) => pings.includes('gm'));
    expect(told.map((notice) => buttons(notice).length)).toEqual([2, 8]);
    expect(texts(await play('gm: press "Lend character: bob"\ngm: pick @carl'))).toContain(
      '@carl plays **White Eagle**',
    );
    expect(texts(await play('gm: press "Replace: ann"\ngm: pick @dan'))).toContain('@dan takes the seat of @ann');
    expect(texts(await play('gm: /gm screen'))).toMatch(/⏳ dan and carl|⏳ carl and dan/);
  });

  it('are not two if the player acted in between', async () => {
    const { play } = await openCampaign();
    const miss = async (lines) =>
      buttons(posts(await play(`${lines}\ngm: /ask characteristic:Owl who:@bob\nwait 48h`)).at(-1));
    await miss('');
    expect(await miss('bob: /play\nbob: press "Roll"')).toHaveLength(2);
    expect(await miss('gm: /gm skip')).toContain('Mark away: bob');
    expect(texts(await play('gm: press "Mark away"'))).toMatch(/@bob is away.*moved past/s);
  });
});
