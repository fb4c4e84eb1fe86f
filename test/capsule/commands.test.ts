import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { capsuleModule } from '../../commands/capsule/module.ts';
import { seated } from '../../src/engine/game.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import { capsule } from '../../src/games/capsule/game.ts';
import { wordsIn } from '../../src/text/words.ts';
import { labels, openServer } from '../support/server.ts';
import { annToPlay, challenge, chooseTeam } from './match.ts';
import { position } from './rules/position.ts';

const optionsOf = (event, menu) => event.controls.find(({ label }) => label.startsWith(menu)).options;

function deskAt(at, language = 'en') {
  const legal = capsule.legalActions(at.state, seated('south'));
  return {
    view: at.view('south'),
    words: wordsIn(language),
    names: { south: 'Ann', north: 'Bob' },
    seat: 'south',
    legal,
  };
}

describe('setting up', () => {
  it('C3 takes one press with the suggested team', async () => {
    const { answer } = await openServer();
    const panel = await answer(`${challenge()}\nann: press "Play"\nann: press "Suggested team"`);
    expect(panel.text).toContain('You are ready');
    expect(panel.files[0].alt.match(/in its capsule/g)).toHaveLength(4);
  });

  it('C2 offers only monsters with which the team can be completed', async () => {
    const { answer } = await openServer();
    const panel = await answer(`${challenge()}\n${chooseTeam('ann', ['Sky Wyvern', 'Cinder Dragon'])}`);
    expect(optionsOf(panel, 'Add').map((label) => label.split(' · ')[1])).toEqual(Array(3).fill('level 1'));
    expect(labels(panel)).not.toContain('Ready');
  });

  it('C3 lets pieces be moved, swapped and removed, and keeps the draft across a restart', async () => {
    const { answer, play } = await openServer();
    await play(`${challenge()}
      ${chooseTeam('ann', ['Puffcap', 'Dew Frog', 'Snapvine', 'Reef Crab'])}
      ann: pick "Symbol" in "Rearrange"
      ann: pick "c2" in "Put Symbol on"
      ann: pick "Snapvine" in "Rearrange"
      ann: pick "h1" in "Put Snapvine on"
      ann: pick "Dew Frog" in "Remove"
      restart
      ann: /play
      ann: pick "Storm Wolf" in "Add"
      ann: press "Ready"`);
    const { text } = await answer('ann: /board text:true');
    for (const piece of ['e1 Puffcap', 'h1 Snapvine', 'c2 Symbol', 'd2 Storm Wolf', 'f2 Reef Crab'])
      expect(text).toContain(piece);
  });
});

describe('the short cuts', () => {
  it('ask with buttons and menus for what was left out', async () => {
    const { answer } = await annToPlay();
    expect((await answer('ann: /capsule attack')).text).toContain('None of your monsters can');
    expect((await answer('ann: /capsule summon\nann: press "c2 Ember Imp"')).text).toContain('is summoned');
    expect(labels(await answer('ann: /capsule move to:c4')).slice(0, 2)).toEqual(['c2 Ember Imp', 'Back']);
    expect(optionsOf(await answer('ann: /capsule move piece:imp'), 'Move to')).toContain('c4');
    expect((await answer('ann: /capsule summon piece:crab\nann: /capsule ability piece:crab')).text).toContain(
      'uses Shield',
    );
  });

  it.each(['C2', ' c 2 ', 'с2', 'ｃ２', 'c2 Ember Imp · 900 HP'])('read "%s" as the square c2', async (typed) => {
    const { answer } = await annToPlay();
    expect((await answer(`ann: /capsule summon piece:"${typed}"`)).text).toContain('is summoned on c2');
  });

  it('refuse privately, and say why and what to do instead', async () => {
    const { play } = await annToPlay();
    const reasons = {
      'bob: /capsule end': 'It is not your turn: **ann** is playing',
      'eve: /capsule end': "Only this match's players",
      'ann: /capsule summon piece:c7': "is your opponent's",
      'ann: /capsule summon piece:z9': 'Squares run from a1 to h8',
      'ann: /capsule summon piece:dragon': 'neither a square nor a piece',
      'ann: /capsule summon piece:r': 'Give the square instead',
      'ann: /capsule move piece:c2 to:c3': 'Summon it first, for 10 AP',
      'ann: /capsule move piece:a4': 'There is no piece on a4',
      'ann: /capsule move piece:e1 to:e3': 'The reach is 1 square in any direction',
    };
    for (const [line, reason] of Object.entries(reasons)) {
      expect(await play(line)).toMatchObject([{ seenBy: [line.slice(0, 3)], text: expect.stringContaining(reason) }]);
    }
  });

  it('suggest only what is legal, with what would come of it', async () => {
    const { answer } = await annToPlay();
    const suggested = async (lines) => (await answer(lines)).controls[0].options;
    expect(await suggested('bob: suggest /capsule summon piece:""')).toEqual([]);
    expect(await suggested('ann: suggest /capsule summon piece:harp')).toEqual([
      expect.stringMatching(/^e2 Gale Harpy/),
    ]);
    expect(await suggested('ann: /capsule summon piece:e2\nann: suggest /capsule move piece:e2 to:h')).toEqual([
      'h5 · ⚔️ f7 in range · Water',
    ]);
  });
});

describe("a turn's first panel", () => {
  it('gives the costs of summoning in one line, and a line only to a piece that has a target', async () => {
    const { answer } = await annToPlay();
    const { text } = await answer('ann: /play');
    expect(text).toMatch(/-# To summon: c2 \d+ AP · d2 \d+ AP · e2 \d+ AP · f2 \d+ AP$/);
    expect(text).not.toContain('- e1');
    const facing = position({ south: { c3: 'reef-crab' }, north: { c4: {} } });
    expect(capsuleModule.panel(deskAt(facing), []).lines[1].source).toMatch(/^- c3 .*Reef Crab.* · ⚔️ attack c4/);
  });
});

describe('C32 a fatal move', () => {
  it('asks for confirmation, from a command too, and is then made', async () => {
    const { play, answer } = await annToPlay('map:glacier');
    await play('ann: /capsule summon piece:c2');
    expect(await play('ann: /capsule move piece:c2 to:e4')).toMatchObject([
      {
        text: expect.stringContaining('at once (Precipice)'),
        files: [],
        controls: [{ label: 'Back' }, { label: 'Move anyway' }],
      },
    ]);
    expect((await answer('ann: press "Move anyway"')).text).toContain('falls into the precipice');
  });

  it('is marked in the menu, where it comes last, and a doomed piece is named before the turn ends', () => {
    const at = position({ terrain: { c4: 'whirlpool' }, south: { c3: 'reef-crab' } });
    const { options } = capsuleModule.panel(deskAt(at), ['piece', 'c3']).rows[0];
    expect(options.at(-1)).toMatchObject({ value: 'c4', description: '☠️ Fatal: Whirlpool' });
    expect(capsuleModule.panel(deskAt(at.play('move c3 c4')), []).lines.at(-1).source).toContain(
      'you lose 🔵 **Reef Crab**',
    );
  });
});

describe('the words for what happened', () => {
  const told = (at) => capsuleModule.tell(deskAt(at), at.events()).map(({ source }) => source.replaceAll('**', ''));

  it('give each effect of the ground a line of its own', () => {
    const terrain = { c4: 'ice', d4: 'precipice', f4: 'magma', g4: 'whirlpool' };
    const south = { c4: 'reef-crab', f4: 'dew-frog', g4: 'puffcap', a2: 'snapvine' };
    expect(told(position({ terrain, south }).play('end'))).toEqual([
      '🔵 Ann ends the turn.',
      '🔵 Reef Crab slides on the ice c4 → d4. 💥 It falls into the precipice!',
      '💥 🔵 Puffcap is lost in the whirlpool on g4!',
      'Magma hurts 🔵 Dew Frog on f4. −500 HP, 600 left.',
    ]);
  });

  it("name the doll's victim", () => {
    const at = position({ terrain: { c4: 'doll' }, south: { c3: 'storm-wolf' }, north: { e6: 'reef-crab' } });
    expect(told(at.play('attack c3 c4'))).toEqual([
      '🔵 Storm Wolf attacks the voodoo doll on c4. The curse falls on 🔶 Reef Crab (e6). −850 HP, 550 left.',
    ]);
  });

  it.each(LANGUAGES)('explain every reason for a refusal in %s', (language) => {
    const reasons = [
      ...readFileSync('src/games/capsule/refusals.ts', 'utf8').matchAll(/^ {2}'?([a-z-]+)'?: (?:None|\{ (.*) \});$/gm),
    ];
    const samples = { terrain: 'stone', effect: 'heal', pattern: '+ 2' };
    expect(reasons.length).toBeGreaterThan(30);
    for (const [, reason, fields = ''] of reasons) {
      const details = Object.fromEntries([...fields.matchAll(/(\w+):/g)].map(([, name]) => [name, samples[name] ?? 1]));
      expect(capsuleModule.explain(deskAt(position(), language), { reason, details }).source).toMatch(/\.$/);
    }
  });
});
