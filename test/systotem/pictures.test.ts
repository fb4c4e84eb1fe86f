import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { painted } from '../../renderers/kit/canvas.ts';
import { canDraw } from '../../renderers/kit/fonts.ts';
import { portraitFrom } from '../../renderers/portrait.ts';
import { cardOf } from '../../renderers/systotem/sheet/card.ts';
import { portraitBox } from '../../renderers/systotem/sheet/header.ts';
import { layoutOf as sheetLayout } from '../../renderers/systotem/sheet/layout.ts';
import { TOTEM_ICONS } from '../../renderers/systotem/sheet/totems.ts';
import { sheetPicture } from '../../renderers/systotem/sheet.ts';
import { layoutOf } from '../../renderers/systotem/tracker/layout.ts';
import { sceneOf } from '../../renderers/systotem/tracker/scene.ts';
import { trackerPicture } from '../../renderers/systotem/tracker.ts';
import { systotemContent } from '../../src/content/systotem.ts';
import { SPECTATOR, seated } from '../../src/engine/game.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import { Stream } from '../../src/engine/stream.ts';
import { combat } from '../../src/games/systotem/combat/game.ts';
import { sheetFrom } from '../../src/games/systotem/content.ts';
import { HEALTH } from '../../src/games/systotem/figures.ts';
import { blankSheet, sheetSchema } from '../../src/games/systotem/sheet.ts';
import { packagePath } from '../../src/package-root.ts';
import { wordsIn } from '../../src/text/words.ts';
import { decode, shareChanged } from '../renderers/pixels.ts';

const { weapons, stages, characters, npcs } = systotemContent();
const rulebook = { dice: 'pool', weapons, stages };
const GM = { kind: 'gm' };
const ODD_NAMES = [
  'Щ'.repeat(100),
  '李小龍',
  '🎉',
  '\u202e**x**\n<y>',
  `x${'\u0301'.repeat(60)}`,
  'ﷺ'.repeat(100),
  'i',
];

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const sheet = (own, options = {}) => sheetPicture(own, { rulebook, words: wordsIn('en'), ...options });
const tracker = (view, language = 'en') => trackerPicture(view, { words: wordsIn(language) });
const looksSame = async (one, other) => (await one.png()).equals(await other.png());

const ANN = {
  ...blankSheet('Ann', false),
  characteristics: { eagle: 1, wolf: 2, turtle: 2, raven: 3, bear: 2, spider: 2, coyote: 3, owl: 1 },
  skills: [{ name: 'Dodge', level: 2 }],
};
const GUARD = { ...ANN, name: 'Guard', npc: true };

/** Draws a picture, and notes each text that is written on it and where. */
async function drawn(picture) {
  const prototype = Object.getPrototypeOf(painted(1, 1, () => {}).getContext('2d'));
  const { fillText } = prototype;
  const labels = [];
  const spy = vi.spyOn(prototype, 'fillText').mockImplementation(function (text, x, y, width) {
    const size = Number(this.font.match(/(\d+)px/)[1]);
    if (text) labels.push({ text, size, left: x, right: x + width, top: y - size * 0.72, bottom: y });
    fillText.call(this, text, x, y, width);
  });
  const png = await picture.png().finally(() => spy.mockRestore());
  return { png, labels, texts: labels.map(({ text }) => text) };
}

async function expectFitForAPhone(picture) {
  const { png, labels, texts } = await drawn(picture);
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const overlap = (one, other) =>
    one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
  expect(png.length).toBeLessThanOrEqual(200_000);
  expect(height / width).toBeLessThanOrEqual(1.35);
  expect(picture.alt.length).toBeLessThanOrEqual(1024);
  expect(picture.alt).not.toMatch(/\p{C}/u);
  expect(labels.length).toBeGreaterThan(1);
  expect(labels.filter(({ size }) => (size * 400) / width < 10)).toEqual([]);
  expect(labels.filter(({ left, right, bottom }) => left < 8 || right > width - 8 || bottom > height - 8)).toEqual([]);
  expect(labels.filter((one) => labels.some((other) => one !== other && overlap(one, other)))).toEqual([]);
  expect(texts.filter((text) => !canDraw(text) || /^[\d−]*…$/.test(text))).toEqual([]);
  return texts;
}

describe.each(LANGUAGES)('the pictures’ texts in %s', (language) => {
  it('use only characters that the fonts hold', () => {
    const file = readFileSync(packagePath('locales', language, 'systotem-pictures.ftl'), 'utf8');
    expect([...new Set(file.replaceAll('\n', ''))].filter((character) => !canDraw(character))).toEqual([]);
  });

  it('give each degree of health a word of its own', () => {
    expect(new Set(HEALTH.map((id) => wordsIn(language).text(`systotem-health-${id}`))).size).toBe(HEALTH.length);
  });
});

describe('a sheet’s picture', () => {
  const crammed = (term) =>
    sheetSchema.parse({
      ...ANN,
      ...{ name: 'W'.repeat(100), initiative: 99, spirit: 99, lifePerBox: 99, lifeLost: 300, armour: 99, mutation: 99 },
      skills: times(60, (index) => ({ name: term(index), level: index % 7 })),
      specialities: times(20, term),
      conditions: times(20, term),
      weapons: times(20, (index) => ({ name: term(index), skill: term(index), damage: 99 })),
      counters: times(20, (index) => ({ name: term(index), value: -999_999, max: 999_999 })),
    });
  const photo = (paint) => portraitFrom(painted(256, 256, paint).encodeSync('png'));

  it.each(LANGUAGES)('shows each ready-made sheet whole, in %s', async (language) => {
    for (const template of [...characters, ...npcs]) {
      const own = { ...sheetFrom(template, language, npcs.includes(template)), mutation: 3, lifeLost: 14 };
      const texts = await expectFitForAPhone(sheet(own, { words: wordsIn(language), player: 'Bob' }));
      expect(texts).toEqual(expect.arrayContaining([own.name, 'Bob', ...own.specialities]));
      expect(texts.filter((text) => text.includes('…'))).toEqual([]);
    }
  });

  it.each(LANGUAGES)(
    'keeps to its limits with everything at its most and a noisy portrait, in %s',
    async (language) => {
      const random = new Stream('noise', 0);
      const portrait = await photo((pen) => {
        for (const at of times(128 * 128, Number)) {
          pen.fillStyle = `rgb(${times(3, () => random.below(256))})`;
          pen.fillRect((at % 128) * 2, Math.floor(at / 128) * 2, 2, 2);
        }
      });
      const options = { words: wordsIn(language), portrait, player: 'Щ'.repeat(32) };
      for (const term of [() => 'Щ'.repeat(40), (index) => `n${index}`]) {
        await expectFitForAPhone(sheet(crammed(term), options));
      }
    },
  );

  it('counts exactly what it leaves out, be it for room or for its letters', async () => {
    const { texts } = await drawn(sheet(crammed((index) => (index % 4 ? `Term ${index}` : `毒${index}`))));
    const shown = texts.filter((text) => text.startsWith('Term')).length;
    const left = texts.flatMap((text) => text.match(/^\+(\d+) more$/)?.[1] ?? []).map(Number);
    expect(left).toHaveLength(5);
    // Athlete is added to the 60 skills.
    expect(left.reduce((sum, count) => sum + count, shown)).toBe(61 + 20 * 4);
  });

  it.each(ODD_NAMES.map((name, index) => [index, name]))('copes with odd name %i everywhere', async (_, name) => {
    const own = { ...crammed(() => name.slice(0, 40)), name };
    const picture = sheet(own, { player: name });
    await expectFitForAPhone(picture);
    expect(picture.fileName).toBe('sheet.png');
  });

  it.each([
    ['a totem', { characteristics: { ...ANN.characteristics, wolf: 1 } }],
    ['a skill’s level', { skills: [...ANN.skills, { name: 'Athlete', level: 1 }] }],
    ['a wound', { lifeLost: 1 }],
    ['spent Spirit', { spiritSpent: 1 }],
    ['a given Initiative', { initiative: 7 }],
    ['armour', { armour: 1 }],
    ['the defence skill', { defenceSkill: 'Brawl' }],
    ['mutation', { mutation: 1 }],
    ['a weapon', { weapons: [{ name: 'Axe', skill: 'Melee', damage: 5 }] }],
    ['a speciality', { specialities: ['Knots'] }],
    ['a condition', { conditions: ['Blind'] }],
    ['a counter', { counters: [{ name: 'Gold', value: 3 }] }],
  ])('shows %s, and so does its alt text', async (_, change) => {
    const changed = sheet({ ...ANN, ...change });
    expect(await looksSame(changed, sheet(ANN))).toBe(false);
    expect(changed.alt).not.toBe(sheet(ANN).alt);
  });

  it('gives the same bytes and alt text whatever the notes', async () => {
    const noted = sheet({ ...ANN, notes: 'She is the traitor.' });
    expect(await looksSame(noted, sheet(ANN))).toBe(true);
    expect(noted.alt).toBe(sheet(ANN).alt);
  });

  it('tells what mutation changed, and what wounds cost under each kind of dice', async () => {
    const own = { ...ANN, mutation: 1, lifeLost: 19, spiritSpent: 2 };
    expect(sheet(own, { player: 'Bob' }).alt).toBe(
      'Character sheet: Ann (Player character, Bob, Mutation 1: Hunger). ' +
        'Totems: Eagle 1, Wolf 2, Turtle 2, Raven 3, Bear 3 (was 2), Spider 2, Coyote 3, Owl 0 (was 1). ' +
        'Life 5 of 24 (−2 dice), Spirit 4 of 6, Initiative 3, Passive defence 14, Armour 0. Skills: Dodge 2, Athlete 0.',
    );
    const { texts } = await drawn(sheet(own, { rulebook: { ...rulebook, dice: 'flat' } }));
    expect(texts.join('|')).toMatch(/−4 to rolls.*Bear\|3\|was 2.*Owl\|0\|was 1/);
  });

  it('has an animal of its own for each totem', () => {
    const { icons } = JSON.parse(readFileSync('node_modules/@iconify-json/game-icons/icons.json', 'utf8'));
    expect(new Set(Object.values(TOTEM_ICONS).filter((name) => name in icons)).size).toBe(8);
  });

  it('is a small card for a speaker', async () => {
    const picture = sheet(blankSheet('Innkeeper', true));
    expect(await expectFitForAPhone(picture)).toEqual(['Innkeeper', 'NPC', 'Voice only']);
    expect((await decode(await picture.png())).height).toBeLessThan(200);
  });

  it('shows a smooth photograph without bands', async () => {
    const portrait = await photo((pen) => {
      const sky = pen.createLinearGradient(0, 0, 256, 0);
      sky.addColorStop(0, '#b08868');
      sky.addColorStop(1, '#d0a888');
      pen.fillStyle = sky;
      pen.fillRect(0, 0, 256, 256);
    });
    const picture = await decode(await sheet(ANN, { portrait }).png());
    const box = portraitBox(sheetLayout(cardOf(ANN, { rulebook, words: wordsIn('en') })).boxes.header);
    const columns = times(box.width / 4, (x) =>
      picture.grey({ x: box.x + x * 4, y: box.y + 20, width: 4, height: 150 }),
    );
    const means = columns.map((greys) => greys.reduce((sum, grey) => sum + grey) / greys.length);
    expect(means.at(-1) - means[0]).toBeGreaterThan(25);
    expect(Math.max(...means.slice(1).map((mean, x) => Math.abs(mean - means[x])))).toBeLessThan(2);
  });

  it('falls back on its emblem if the stored portrait is damaged', async () => {
    expect(await looksSame(sheet(ANN, { portrait: Buffer.from('not a picture') }), sheet(ANN))).toBe(true);
  });
});

describe('the tracker', () => {
  function started(sheets, { order = 'declared', seed = 'pictures' } = {}) {
    const fighters = sheets.map((own, index) => ({ seat: `s${index}`, side: own.npc ? 'foes' : 'party', sheet: own }));
    const random = new Stream(seed, 0);
    return { random, state: combat.setup({ rulebook, order, fighters }, random).state };
  }
  const viewOf = (sheets, viewer = SPECTATOR) => combat.view(started(sheets).state, viewer);
  const changed = (view, change) => ({
    ...view,
    fighters: view.fighters.map((each, at) => ({ ...each, ...change(each, at) })),
  });

  /** In the middle of a round, where nobody is awaited yet. */
  function midRound(count, viewer = SPECTATOR) {
    const sheets = times(count, (at) => ({ ...(at % 2 ? GUARD : ANN), name: `${at % 2 ? 'Guard' : 'Ann'} ${at}` }));
    const view = { ...viewOf(sheets, viewer), phase: 'acting' };
    return changed(view, (_, at) => ({ awaited: null, turn: 'to-come', initiative: 40 - at }));
  }

  it.each(LANGUAGES)('keeps to its limits from 0 to 24 fighters in the worst of states, in %s', async (language) => {
    const questions = ['declare', 'act', 'last-call', 'defend', 'resist'];
    for (const count of [0, 1, 12, 13, 24]) {
      const base = count > 1 ? midRound(count, GM) : midRound(2, GM);
      const view = changed({ ...base, fighters: base.fighters.slice(0, count) }, ({ figures }, at) => ({
        name: ODD_NAMES[at % ODD_NAMES.length],
        initiative: [142, -3, null][at % 3],
        withPrevious: at % 4 > 1,
        awaited: at % 6 < 5 ? { kind: questions[at % 5] } : null,
        turn: ['holding', 'acted', 'declared'][at % 3],
        status: ['fit', 'fit', 'fit', 'shaken', 'knocked-out', 'down', 'fit'][at % 7],
        health: HEALTH[at % HEALTH.length],
        concentrating: at % 4 === 3,
        conditions: times(at % 2 ? 20 : at % 3, (index) => ODD_NAMES[(at + index) % ODD_NAMES.length]),
        figures:
          at % 5 === 4
            ? undefined
            : {
                ...figures,
                boxes: [0, 98, 99, 99],
                lifePerBox: 99,
                spirit: 99,
                spiritLeft: 99,
                penalty: -14,
                damage: 999,
              },
      }));
      const latestBlow = { attacker: 's0', target: 's7', outcome: 'soaked' };
      for (const phase of count > 1 ? ['acting'] : ['declaring', 'paused', 'over']) {
        await expectFitForAPhone(tracker({ ...view, phase, round: 999, latestBlow }, language));
      }
    }
  });

  it('draws every position of a fight played at random, to its end', { timeout: 30_000 }, async () => {
    const party = characters.slice(0, 3).map((each) => sheetFrom(each, 'en', false));
    const foes = npcs.slice(1, 4).map((each) => sheetFrom(each, 'en', true));
    const property = fc.asyncProperty(fc.constantFrom('declared', 'turns'), fc.nat(), async (order, seed) => {
      let { state, random } = started([...party, ...foes], { order, seed: String(seed) });
      for (let step = 0; step < 24 && state.phase !== 'paused'; step++) {
        const actor = seated(combat.waitingOn(state)[0].seat);
        const actions = combat.legalActions(state, actor);
        ({ state } = combat.apply(state, actor, actions[random.below(actions.length)], random));
        await expectFitForAPhone(tracker(combat.view(state, step % 2 ? GM : SPECTATOR), LANGUAGES[step % 4]));
      }
      ({ state } = combat.apply(state, GM, { type: 'end' }, random));
      expect(await expectFitForAPhone(tracker(combat.view(state, SPECTATOR)))).toContain('Combat over');
    });
    await fc.assert(property, { seed: 1, numRuns: 2 });
  });

  it('shows an NPC’s figures to the GM, and to nobody else', async () => {
    const characteristics = { ...GUARD.characteristics, bear: 6, spider: 5 };
    const weak = [ANN, { ...GUARD, lifeLost: 1 }];
    const strong = [ANN, { ...GUARD, characteristics, lifeLost: 7, spirit: 9, armour: 4, notes: 'A robot.' }];
    for (const viewer of [SPECTATOR, seated('s0'), GM]) {
      const [one, other] = [weak, strong].map((sheets) => tracker(viewOf(sheets, viewer)));
      expect([await looksSame(one, other), one.alt === other.alt]).toEqual([viewer !== GM, viewer !== GM]);
    }
    expect((await drawn(tracker(viewOf(weak)))).texts).toContain('Grazed');
  });

  it('says that it is the GM’s, only when it is', async () => {
    for (const viewer of [SPECTATOR, seated('s0'), seated('s1'), GM]) {
      const picture = tracker(viewOf([ANN, GUARD], viewer));
      const isMarked = (await drawn(picture)).texts.includes('GM only');
      expect([isMarked, picture.alt.startsWith('GM only'), picture.fileName]).toEqual([
        viewer === GM,
        viewer === GM,
        'tracker.png',
      ]);
    }
  });

  it.each([4, 24])('gives each state of one among %i fighters a look of its own', async (count) => {
    const view = midRound(count);
    const { figures } = view.fighters[2];
    const changes = [
      {},
      { awaited: { kind: 'act' } },
      ...['declared', 'holding', 'acted'].map((turn) => ({ turn })),
      ...['shaken', 'knocked-out', 'down'].map((status) => ({ status })),
      { concentrating: true },
      { conditions: ['Blind'] },
      { withPrevious: true },
      { initiative: 3 },
      ...[{ boxes: [5, 6, 6, 6] }, { spiritLeft: 1 }, { reactionsLeft: 0 }, { penalty: -2 }].map((change) => ({
        figures: { ...figures, ...change },
      })),
    ];
    const looks = new Set();
    for (const change of changes) {
      const own = changed(view, (_, at) => (at === 2 ? change : {}));
      const { box } = layoutOf(sceneOf(own, wordsIn('en'))).rows[2];
      const row = (await decode(await tracker(own).png())).grey({ ...box, height: 30 + (count === 4 ? 50 : 0) });
      expect(
        [...looks].filter((other) => shareChanged(row, other) === 0),
        JSON.stringify(change),
      ).toHaveLength(0);
      looks.add(row);
    }
  });

  it('tells the sides apart by shape', async () => {
    const view = midRound(2);
    const picture = await decode(await tracker(view).png());
    // The width of each token's outline, line by line.
    const [party, foes] = layoutOf(sceneOf(view, wordsIn('en'))).rows.map(({ box }) =>
      times(box.height - 16, (line) => {
        const greys = picture.grey({ x: box.x + 6, y: box.y + 8 + line, width: 62, height: 1 });
        const isToken = (grey) => Math.abs(grey - greys[0]) > 20;
        return greys.findLastIndex(isToken) - greys.findIndex(isToken);
      }),
    );
    expect(shareChanged(party, foes, 3)).toBeGreaterThan(0.15);
  });

  it('points from the striker to the struck, unless one of them has left', async () => {
    const struckBy = (attacker, target) => ({ ...midRound(4), latestBlow: { attacker, target, outcome: 'wounded' } });
    const markedRows = async (view) => {
      const picture = await decode(await tracker(view).png());
      const { rows } = layoutOf(sceneOf(view, wordsIn('en')));
      const inkBeside = ({ box }) =>
        picture.grey({ ...box, x: box.x + box.width, width: 18 }).filter((grey) => grey > 90);
      return rows.map((row) => inkBeside(row).length);
    };
    const [striker, between, struck, last] = await markedRows(struckBy('s0', 's2'));
    expect([striker > 0, struck > striker, between, last]).toEqual([true, true, 0, 0]);
    expect(await markedRows(struckBy('gone', 's2'))).toEqual([0, 0, 0, 0]);
    expect(tracker(struckBy('gone', 's2')).alt).toContain('Latest blow: Someone against Ann 2 (Wound).');
  });

  it('keeps long names and undrawable ones apart', async () => {
    const long = 'Guard of the northern gate of the old fortress';
    const names = [`${long} 1`, `${long} 2`, '衛兵 7', '李', '王'];
    const { texts } = await drawn(tracker(changed(midRound(5), (_, at) => ({ name: names[at] }))));
    expect(texts.filter((text) => /^Guard|^Fighter/.test(text))).toEqual([
      expect.stringMatching(/^Guard of.*… 1$/),
      expect.stringMatching(/^Guard of.*… 2$/),
      'Fighter 7',
      'Fighter D',
      'Fighter E',
    ]);
  });

  it('sums up the fight in its alt text, and names all of 24 fighters', () => {
    const view = changed(midRound(2), (_, at) => (at ? { turn: 'holding' } : { awaited: { kind: 'act' } }));
    expect(tracker(view).alt).toBe(
      'Round 1. Actions. Awaited: Ann 0. In order: Ann 0 (Party, Life 24 of 24, To act, Spirit 6, Reactions left 2, ' +
        'Passive defence 14, Damage so far 0, Initiative 40), Guard 1 (Foes, Unhurt, Holding, Initiative 39).',
    );
    for (const language of LANGUAGES) {
      expect(tracker(midRound(24), language).alt.match(/(Ann|Guard) \d+ \(/g)).toHaveLength(24);
    }
  });

  it('gives the same bytes, whatever is drawn at the same time', async () => {
    const pictures = [tracker(midRound(6)), sheet(ANN), tracker(midRound(24), 'ru'), tracker(midRound(6))];
    const pngs = await Promise.all(pictures.map((picture) => picture.png()));
    expect(pngs[0].equals(pngs[3])).toBe(true);
  });
});

it('keeps the number of a name that is too long for its sheet', async () => {
  const { texts } = await drawn(sheet({ ...GUARD, name: `${'Sergeant of the guard '.repeat(3)}12` }));
  expect(texts).toContainEqual(expect.stringMatching(/^Sergeant.*… 12$/));
});
