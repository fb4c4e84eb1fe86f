import { describe, expect, it } from 'vitest';
import { Given } from '../../../commands/kit/given.ts';
import { RECIPES } from '../../../commands/will/manual/recipes.ts';
import { willModule } from '../../../commands/will/module.ts';
import { eventsFor, seated } from '../../../src/engine/game.ts';
import { card, position, trick } from '../rules/position.ts';
import { deskAt, tap } from './tables.ts';

const idol = card('Idol', 'addition', { manual: true, printed: 'Put two doom counters on this card.' });
const beast = (name: string) => card(name, 'resonator', { atk: 500, def: 500 });
const [ox, elk, owl, cat] = ['Ox', 'Elk', 'Owl', 'Cat'].map(beast);

const table = () =>
  position({
    south: { will: 'RR', field: [idol, ox], hand: [cat], deck: [owl] },
    north: { field: [{ card: elk, rested: true }], hand: [cat] },
  });

function toldTo(seat: string, match) {
  const lines = willModule.tell(deskAt(match, seat), eventsFor(seated(seat), match.last.events));
  return lines.map(({ source }) => source.replace(/\*\*|🔵 |🔶 /gu, '')).join(' ');
}

const STEPS = {
  damage: [['Damage', 'Elk', '300'], 'Elk takes 300 damage (200 DEF left)'],
  counters: [['Counters', 'Ox'], 'Ox: +2 “+100/+100”', { counter: '[+100/+100]', change: '2' }],
  figures: [
    ['ATK, DEF', 'Ox'],
    'Ox gets +200/−100 and Flying',
    { 'atk-change': '+200', 'def-change': '−100', gain: 'flying' },
  ],
  move: [['Move a card', 'Elk', 'Hand'], 'Elk goes from the field to hand'],
  draw: [['Draw', 'Ann', '2'], 'Ann draws 2 cards'],
  life: [['Life', 'Bob', 'Another amount'], 'Bob loses 1250 life (2750)', { amount: '-1250' }],
  destroy: [['Destroy', 'Elk'], 'Elk is destroyed'],
  rest: [['Rest', 'Ox'], 'Ox is rested'],
  recover: [['Recover', 'Elk'], 'Elk recovers'],
  search: [['Search your deck', 'Owl', 'Hand'], 'Ann reveals Owl'],
  look: [['Look at the top', 'Main deck', '3'], 'Ann looks at the top 3 cards'],
  'reveal-top': [['Reveal the top', 'Main deck', '1'], 'Ann reveals Owl'],
  take: [['Take a card', 'Owl', 'without revealing'], 'card goes from the deck to hand'],
  top: [['Move the top', 'Ann · Main deck', 'Graveyard', '1'], 'Owl goes from the deck to the graveyard'],
  shuffle: [['Shuffle', 'Stone deck'], 'Ann shuffles their stone deck'],
  reveal: [['Reveal from your hand', 'The whole hand'], 'Ann reveals Cat'],
  'discard-random': [['Discard at random', 'Bob', '1'], 'Bob discards Cat'],
  token: [['Create tokens'], 'Tokens enter the field: Wisp ×2', { name: 'Wisp', atk: '100', def: '100', count: '2' }],
  control: [['Change control', 'Elk'], 'Ann gains control of Elk'],
  attach: [['Add to a card', 'Idol', 'Ox'], 'Idol is added to Ox'],
  flip: [['Turn a Ruler over', '🔵 ruler'], 'j-ruler enters the field'],
  produce: [['Produce will', 'water', '2'], 'Ann produces 💧💧'],
  pay: [['Pay will'], 'Ann pays 🔥🔥', { cost: '{r}{1}' }],
  announce: [['Announce', 'Idol'], 'Ann uses Idol'],
};

describe('a step by hand, taken with buttons and menus, is told to the opponent', () => {
  it.each(Object.entries(STEPS))('%s', (_, [labels, told, form]) => {
    const match = tap(table(), ['By hand', ...labels], form);
    expect(toldTo('north', match)).toContain('✋ Ann, by hand:');
    expect(toldTo('north', match)).toContain(told);
  });

  it('cancel', () => {
    const spark = trick('Spark', { do: 'draw' });
    const match = position({ south: { hand: [spark] }, north: { field: [idol], hand: [spark] } }).play(spark);
    expect(toldTo('south', tap(match, ['By hand', 'Cancel', 'Spark']))).toContain('Spark is cancelled');
  });

  it('and there is no other', () => {
    expect(Object.keys(RECIPES).sort()).toEqual([...Object.keys(STEPS), 'cancel'].sort());
  });
});

it.each(['draw', 'look', 'take'])('%s names its card to its player alone', (step) => {
  const match = tap(table(), ['By hand', ...STEPS[step][0]]);
  expect(toldTo('south', match)).toContain('Owl');
  expect(toldTo('north', match)).not.toContain('Owl');
});

it('offers no step that would change nothing', () => {
  expect(() => tap(table(), ['By hand', 'Move a card', 'Cat', 'Hand'])).toThrow('"Hand" is not among Field');
  expect(() => tap(table(), ['By hand', 'Cancel'])).toThrow('"Cancel" is not among');
});

it('refuses a figure that is no number, and says which', () => {
  const refusalOf = (form) => {
    try {
      tap(table(), ['By hand', 'ATK, DEF', 'Ox'], form);
    } catch ({ note }) {
      return note.lines[0].source;
    }
  };
  expect(refusalOf({ 'def-change': 'lots' })).toMatch(/Change to DEF.*“lots”/);
});

it('fills in the kind of counter that the text names', () => {
  const match = table();
  match.manual({ do: 'announce', card: match.the(idol).id }).settle();
  const { form } = willModule.decide(deskAt(match), ['manual', 'counters', String(match.the(ox).id)], new Given({}));
  expect(form.fields[0].value).toBe('doom');
});

it('shows the line that has triggered, and not all of its card', () => {
  const effects = [{ do: 'manual', text: 'Enter: howl.' }];
  const abilities = [{ kind: 'triggered', when: 'enters', effects }];
  const wolf = card('Wolf', 'resonator', { def: 100, manual: true, printed: 'It sulks.\nEnter: howl.', abilities });
  const match = position({ south: { hand: [wolf] } }).play(wolf);
  const shown = willModule.panel(deskAt(match), []).lines.map(({ source }) => source);
  expect(shown).toContain('> Enter: howl.');
  expect(toldTo('north', match)).toMatch(/Wolf triggers\.\n-# Enter: howl\.$/);
});

it('offers no step while the opponent is in the middle of a choice, and says so', () => {
  const purge = trick('Purge', { do: 'discard' });
  const match = position({ south: { hand: [purge, cat, owl] }, north: { field: [idol] } }).play(purge);
  const { lines, rows } = willModule.panel(deskAt(match, 'north'), ['manual']);
  expect(lines[0].source).toContain('**Ann** is in the middle of a choice');
  expect(rows).toEqual([]);
});

it('lets the computer take over only a seat whose cards are all refereed, even those in its deck', () => {
  const match = position({ south: { deck: [idol] } });
  expect(['south', 'north'].map((seat) => willModule.suitsComputer(match.view(seat), seat))).toEqual([false, true]);
});
