import { beforeAll, expect, it } from 'vitest';
import { poolOn, sections } from '../../commands/kiumbi/sections.ts';
import { kiumbiContent } from '../../src/content/kiumbi.ts';
import { kiumbi } from '../../src/games/kiumbi/game.ts';
import { NEW_FIGURES } from '../../src/games/kiumbi/hero.ts';
import { DEFAULT_OPTIONS } from '../../src/games/kiumbi/setup.ts';
import { contentOf, shelfOf } from '../../src/packs/shelf.ts';
import { wordsIn } from '../../src/text/words.ts';
import { randomMatch } from '../conformance/walk.ts';
import { fileOf, mistakesIn, packIn } from '../packs/support.ts';
import { opening, openTable, optionsOf } from './table.ts';

const BOAR = { name: 'Кабан', icon: 'boar', cost: 1, life: 4, attack: 3 };

// The first pack and picture load the icons and fonts, which on a busy machine can outlast an interaction's 3 s.
beforeAll(async () => {
  const { items } = await packIn({ kiumbi: [BOAR] });
  await sections[0].preview(items.kiumbi[0], wordsIn('en')).png();
});

it("shows a pack's cards before they are saved, and lets them be granted and played even after it is removed", async () => {
  const { answer, play } = await openTable();
  const pictures = [await answer('gm: /pack add file:<content/kiumbi/example-pack.yaml>')];
  pictures.push(await answer('gm: press "Next"'), await answer('gm: press "Next"'));
  expect(pictures.map(({ files }) => files[0].alt.split('.')[0])).toEqual(['Thorn Boar', 'Hailstorm', 'Wasp Nest']);
  expect((await answer('gm: /gm grant who:@ann card:"Wasp Nest"')).text).toContain('Nothing was granted');
  await play(`gm: press "Save"
    gm: /pack add file:<${fileOf({ kiumbi: [BOAR] })}>
    gm: press "Save"
    gm: /gm grant who:@ann card:"Кабан x3"
    ann: /kiumbi deck name:Boars text:"3 кабан, 2 Crabe"
    ann: /kiumbi start solo:true
    gm: press "Accept"
    gm: /play
    gm: press "Suggested cards"
    ${opening('ann', 'Кабан', 'Кабан, copy 2', 'Crabe')}`);
  expect((await answer('ann: /rules game:kiumbi topic:spells')).text).toContain('**Hailstorm** · Water');
  await play('gm: /pack remove name:fens\ngm: press "Remove"');
  expect((await answer('ann: /kiumbi summon card:Кабан portal:1')).text).toContain('summons **Кабан** (4/3)');
  const deck = await answer('ann: /resign\nann: press "Resign"\nann: /kiumbi deck name:Boars');
  expect(deck.text).toContain('no longer in the campaign’s packs');
});

it('pages the menus of a deck, and fits /rules in a message, with as many cards as a campaign may have', async () => {
  const { answer, play } = await openTable();
  const herd = Array.from({ length: 200 }, (_, number) => ({ ...BOAR, name: `Boar ${number + 1}` }));
  await play(
    `gm: /pack add file:<${fileOf({ kiumbi: herd })}>\ngm: press "Save"\nann: /rules game:kiumbi topic:kiumbi`,
  );
  const page = await answer('ann: /kiumbi deck open:true\nann: pick "Page 2" in "Add kiumbi"');
  expect(optionsOf(page, 'Add kiumbi')).toContain('Boar 20 (0/3)');
  expect((await answer('ann: /kiumbi deck text:"Boar 7 x3, 2 Boar 12" open:true')).text).toContain(
    'Boar 7 ×3, Boar 12 ×2',
  );
});

it('refuses a card that shares a name with one of another kind, or that asks for what cannot be', async () => {
  const spell = { name: 'Crabe', icon: 'snowing', cost: 1, effects: [{ do: 'draw', amount: 1, to: 'own-hero' }] };
  expect(await mistakesIn({ spells: [spell] })).toEqual([expect.stringContaining('Crabe')]);
  expect(await mistakesIn({ spells: [{ ...spell, name: 'Gust', faction: 'air' }] })).toEqual([
    expect.stringContaining('forest'),
  ]);
  const power = { when: 'dies', effects: [{ do: 'heal', amount: 9, to: 'self' }] };
  expect(await mistakesIn({ kiumbi: [{ ...BOAR, power }] })).toEqual([expect.stringContaining('has died')]);
});

it('ends a battle in which every free card sets off or draws another', async () => {
  const hurt = (to) => ({ do: 'damage', amount: 1, to });
  const more = [
    { do: 'draw', amount: 3, to: 'own-hero' },
    { do: 'heal', amount: 20, to: 'own-hero' },
  ];
  const echo = (when) => ({
    ...{ name: `Echo ${when}`, icon: 'boar', cost: 0, life: 2, attack: 2, traits: ['awake'] },
    power: { when, effects: [hurt('every-enemy'), hurt('every-friend'), more[0]] },
  });
  const pack = await packIn({
    kiumbi: ['summoned', 'attacks', 'kills', 'dies'].map(echo),
    spells: [{ name: 'Again', icon: 'snowing', cost: 0, effects: [...more, { do: 'wake', to: 'every-friend' }] }],
    portals: [{ name: 'Mill', icon: 'well', kind: 'spell', effects: [hurt('every-enemy'), ...more] }],
  });
  const pool = await poolOn(shelfOf(contentOf(pack)));
  const ours = JSON.stringify(kiumbiContent());
  const added = [...pool.kiumbi, ...pool.spells, ...pool.portals].filter(({ id }) => !ours.includes(`"${id}"`));
  const hero = {
    faction: 'forest',
    figures: NEW_FIGURES,
    deck: Object.fromEntries(added.map(({ id }) => [id, 3])),
    training: {},
  };
  const setup = {
    pool,
    options: { ...DEFAULT_OPTIONS, mana: 'capped' },
    heroes: { south: hero, north: hero },
    starter: null,
  };
  expect(added).toHaveLength(6);
  for (const seed of ['one', 'two']) {
    const { final, steps } = randomMatch(kiumbi, setup, seed);
    const acted = steps
      .flatMap(({ applied }) => applied.events)
      .filter((told) => JSON.stringify(told).includes('power-acted'));
    expect(kiumbi.result(final)).toBeDefined();
    expect(acted.length).toBeGreaterThan(30);
  }
});
