import { describe, expect, it } from 'vitest';
import { search } from '../../src/engine/search.ts';
import { playOut, randomChooser } from '../../src/engine/self-play.ts';
import { Stream } from '../../src/engine/stream.ts';
import { petal } from '../../src/games/petal/game.ts';
import { fileOf, mistakesIn, packIn } from '../packs/support.ts';
import { openCampaign } from '../support/campaign.ts';
import { Duel, INSTINCT, setupWith, until } from './rules/duel.ts';

const effect = (kind, on, amount) => ({ effect: kind, on, amount });
const LANCE = {
  ...{ name: 'Glass Lance', icon: 'spear-feather', attack: 'Jousting', defence: 'Vanity' },
  special: { name: 'Charge', skill: 'Riding', cost: 4, needs: 1, hit: [effect('boxes', 'foe', 4)] },
  passive: { name: 'Glare', when: 'parry', effects: [effect('dice', 'foe', -1)] },
  power: { name: 'Shatter', help: [effect('boxes', 'foe', 5)], price: [effect('lasting-dice', 'self', -2)] },
};
const RULING = { effect: 'ruling', text: 'The lights go out.' };
const MAID = { name: 'Poppy Maid', icon: 'night-sleep', each: 'lap', effect: 'fatigue', amount: 1 };
const add = (pack) => `gm: /pack add file:<${fileOf({ name: 'Roses', ...pack })}>\ngm: press "Save"`;
const special = (change) => ({ special: { ...LANCE.special, ...change } });

describe('a pack', () => {
  it.each([
    ['a free action', special({ cost: 0 }), /cost/],
    ['a step backwards', special({ hit: [effect('segments', 'self', -2)] }), /amount/],
    ['a whole gauge at once', special({ hit: [effect('boxes', 'foe', 20)] }), /amount/],
    ['an effect of nothing', special({ hit: [effect('dice', 'foe', 0)] }), /0 does nothing/],
    ['a list of effects without end', special({ hit: Array(500).fill(effect('dice', 'foe', 1)) }), /hit/],
    ['an effect that we lack', special({ hit: [effect('luck', 'self', 6)] }), /“luck” is not a choice/],
    ['two rulings at once', special({ hit: [RULING, RULING] }), /one ruling at most/],
    ['one skill twice', { defence: 'Jousting' }, /three different skills/],
    ['one skill twice, in another case', { defence: 'jousting' }, /three different skills/],
    ['an icon that does not exist', { icon: 'no-such-icon' }, /no-such-icon/],
  ])('refuses a weapon with %s, and names the line', async (_, change, message) => {
    const [mistake] = await mistakesIn({ 'duel-weapons': [{ ...LANCE, ...change }] });
    expect(mistake).toMatch(/line \d+/);
    expect(mistake).toMatch(message);
  });

  it.each([
    [{ each: 'firing', effect: 'boxes' }, /each: lap/],
    [{ each: 'firing', effect: 'dice', amount: 2 }, /1 or -1/],
    [{ effect: 'segments', amount: -1 }, /1 or 2/],
  ])('refuses a servant with %j', async (change, message) => {
    expect(await mistakesIn({ servants: [{ ...MAID, ...change }] })).toEqual([expect.stringMatching(message)]);
  });

  it('adds a weapon and a servant, which a duel keeps when the pack goes', async () => {
    const { play, answer } = await openCampaign();
    await play(add({ 'duel-weapons': [LANCE], servants: [MAID] }));
    expect((await answer('ann: /rules game:petal topic:weapons')).text).toMatch(/Glass Lance.*\n.*Charge/);
    expect((await answer('ann: /rules game:petal topic:servants')).text).toContain('Poppy Maid');
    await play(`ann: /petal start opponent:@gm weapon:"Glass Lance" servant:poppy
      gm: press "Accept"
      ann: /pack list
      gm: /pack remove name:Roses
      gm: press "Remove"
      restart
      ann: /petal special
      expect ann sees "Charge"
      expect ann sees "Poppy Maid"
      expect ann never sees "Shatter"
      gm: /petal reveal duellist:challenger
      expect ann sees "Shatter"`);
  });

  it('gives away no hidden power to a player who spars with the computer', async () => {
    const { play } = await openCampaign();
    await play(`${add({ 'duel-weapons': [LANCE] })}
      ann: /petal start computer:easy weapon:"Glass Lance" success-on:6
      ann: /petal cut
      ann: /petal cut
      ann: /petal cut
      expect ann never sees "Shatter"`);
  });
});

describe('a hostile weapon', () => {
  const thrice = (each) => [each, each, each];
  const HOSTILE = {
    'never lets the foe act': special({ cost: 1, hit: thrice(effect('segments', 'foe', 6)) }),
    'empties its gauge at each blow': {
      passive: { name: 'Glare', when: 'struck', effects: thrice(effect('boxes', 'self', -6)) },
    },
    'makes a failed cut a gain': {
      passive: { name: 'Glare', when: 'failed-cut', effects: thrice(effect('segments', 'foe', 6)) },
    },
    'undoes its own work': {
      passive: { name: 'Glare', when: 'failed-cut', effects: thrice(effect('boxes', 'foe', -6)) },
    },
  };
  const read = async (change) => (await packIn({ 'duel-weapons': [{ ...LANCE, ...change }] })).items['duel-weapons'][0];

  it.each(Object.keys(HOSTILE))('that %s cannot keep plans running, or the computer from finishing', async (kind) => {
    const weapon = await read(HOSTILE[kind]);
    const terms = { duel: 4, challenger: { weapon }, defender: { weapon, npc: true } };
    const duel = new Duel(terms).act('defender', INSTINCT).act('challenger', until(20, true));
    expect(duel.told('deed').length).toBeLessThanOrEqual(60);
    expect(duel.state.result ?? duel.awaited[0]).toBeTruthy();

    const computer = (question, random) => search(petal, { ...question, steps: 20 }, random);
    const seats = {
      challenger: { choose: randomChooser, random: new Stream('player') },
      defender: { choose: computer, random: new Stream('computer') },
    };
    expect(playOut(petal, setupWith(terms), seats, new Stream(kind)).actions).toBeLessThan(300);
  });

  it('with the longest texts, full of markup, leaves every panel whole', async () => {
    const long = (letter, length) => `@everyone ${letter}${' *bold* words'.repeat(length)}`.slice(0, length);
    const rulings = [{ ...RULING, text: long('r', 160) }, effect('lasting-dice', 'foe', 1), effect('dice', 'self', 1)];
    const weapon = {
      ...{ name: long('w', 40), icon: 'scythe', attack: long('a', 40), defence: long('d', 40) },
      special: { name: long('s', 40), skill: long('k', 40), cost: 1, needs: 1, hit: rulings, miss: rulings },
      passive: { name: long('p', 40), when: 'miss', effects: rulings },
      power: { name: long('h', 40), help: rulings, price: rulings },
    };
    const { play, answer } = await openCampaign();
    const events = await play(`${add({ 'duel-weapons': [weapon] })}
      ann: /petal start opponent:@gm weapon:everyone npc:double
      gm: press "Accept"
      ann: /play
      ann: /petal special
      ann: /board text:true`);
    expect(events.flatMap(({ pings }) => pings)).not.toContain('everyone');
    const panel = await answer('gm: /play');
    expect(panel.controls.find(({ label }) => label.startsWith('@everyone s')).label).toMatch(/1 seg\. · \d+%$/);
    expect(panel.text).toMatch(/Luck.*The Storyteller has a ruling to make/s);
    expect((await answer('gm: press "Storyteller"')).text).toContain('To rule on');
  });
});
