import { describe, expect, it } from 'vitest';
import { Given } from '../../../commands/kit/given.ts';
import { willModule } from '../../../commands/will/module.ts';
import { attackChoices } from '../../../commands/will/offers.ts';
import { card, position, trick, unit } from '../rules/position.ts';
import { deskAt, tap } from './tables.ts';

const textAt = (match, path: string[] = []) =>
  willModule
    .panel(deskAt(match), path)
    .lines.map(({ source }) => source)
    .join('\n');

describe('the forecast of a fight is what the rules then do', () => {
  const FIGHTERS = [
    unit(300, 300),
    unit(500, 400),
    unit(100, 900),
    unit(0, 200),
    ...['first-strike', 'explode', 'bane', 'eternal'].map((keyword) => unit(300, 400, keyword)),
    unit(500, 200, 'first-strike'),
    unit(100, 200, 'first-strike', 'bane'),
    unit(100, 200, 'first-strike', 'explode'),
  ];
  const OUTCOMES = ['Both would survive', 'Only theirs', 'Only yours', 'Both would be destroyed'];

  it.each(FIGHTERS)('for an attack by $id', (attacker) => {
    for (const defender of FIGHTERS) {
      const match = position({ south: { field: [attacker] }, north: { field: [{ card: defender, rested: true }] } });
      const { description } = attackChoices(deskAt(match)).at(-1);
      match.attack(attacker, defender).settle();
      const [mine, theirs] = ['south', 'north'].map((seat) => match.zone(seat, 'graveyard').length);
      expect(description, defender.id).toContain(OUTCOMES[mine * 2 + theirs]);
    }
  });
});

it('W21 pays with the stones that a player picks', () => {
  const cub = card('Cub', 'resonator', { cost: 1, def: 100 });
  for (const kind of ['fire', 'wind']) {
    const match = position({ south: { will: 'RG', hand: [cub] } });
    tap(match, ['Options', 'Choose the stones', 'Cub', `${kind}-stone`]);
    expect(match.state.field.filter(({ rested }) => rested).map((each) => each.card)).toEqual([`${kind}-stone`]);
  }
});

it('W21 sets a stop, and passes in advance', () => {
  const match = tap(position(), ['Options', 'Before they declare an attack']);
  expect(match.state.south.stops).toEqual(['their-battle']);

  const spark = trick('Spark', { do: 'draw' });
  const asked = position({ south: { hand: [spark] }, north: { hand: [spark] } }).play(spark);
  expect(textAt(asked)).toMatch(/You may answer.*The chase.*1\. 🔵 Spark\n-# Draw a card\./su);
  expect(tap(asked, ['Until my turn']).end().waiting).toBe('north main');
});

it('takes several targets at once', () => {
  const volley = trick('Volley', { do: 'destroy', card: { target: { type: ['resonator'] }, count: 2 } });
  const field = [unit(100, 100), unit(200, 200), unit(300, 300)];
  const match = position({ south: { hand: [volley] }, north: { field } }).play(volley);
  expect(textAt(match)).toContain('Pick 2.');
  match.do(willModule.decide(deskAt(match), ['pick', '0', '2'], new Given({})).action);
  expect(match.zone('north', 'field')).toEqual(['200-200']);
});

it('says why a card in hand cannot be played', () => {
  const giant = card('Giant', 'resonator', { cost: 'RR3', def: 100 });
  const match = position({ south: { will: 'R', hand: [giant] } });
  expect(textAt(match, ['card', String(match.the(giant).id)])).toContain('cannot pay with 1 will');
});

it('warns that calling a stone rules out Judgment, or a J-Ruler’s fight', () => {
  expect(textAt(position({ south: { will: 2 } }))).toContain('but not both');
  expect(textAt(position({ south: { judged: true } }))).toContain('neither attack nor block');
});

it('gives a printed card in the chase without its reminders', () => {
  const printed = '[Quickcast] (This is a reminder of what that keyword means.)\nHum (twice).';
  const hum = card('Hum', 'chant', { manual: true, keywords: ['quickcast'], printed, effects: [{ do: 'manual' }] });
  const match = position({ south: { hand: [hum] }, north: { hand: [hum] } }).play(hum);
  expect(textAt(match)).toMatch(/1\. 🔵 Hum\n-# Hum \(twice\)\.$/u);
});

it('tells a defender what an unblocked attack would leave, and shows a fatal one in red', () => {
  const ox = unit(500, 500);
  const attackedWith = (life) =>
    position({ south: { field: [ox] }, north: { life, field: [unit(100, 100)] } }).attack(ox);
  const [spared, doomed] = [600, 500].map(attackedWith);
  expect(textAt(spared)).toContain('you take **500**, and are left with 100');
  expect(textAt(doomed)).toContain('you take **500**, and lose');
  expect([spared, doomed].map((match) => willModule.panel(deskAt(match), []).footer)).toMatchObject([
    [{ label: 'Do not block', style: 'success' }],
    [{ label: 'Do not block', style: 'danger' }],
  ]);
});

it('leaves out a pass that something comes of, and the order of a chase of one', () => {
  const spark = trick('Spark', { do: 'draw' });
  const match = position({ south: { hand: [spark] }, north: { hand: [spark] } }).play(spark);
  expect(textAt(match)).toContain('**The chase**\n1.');
  const passed = { type: 'passed', seat: 'north', on: 'priority' };
  const told = (...events) => willModule.tell(deskAt(match), events).map(({ source }) => source);
  expect(told(passed)).toEqual(['🔶 **Bob** passes.']);
  expect(told(passed, { type: 'damage', to: 'south', amount: 100, left: 3900 })).toEqual([
    '🔵 **Ann** takes 100 damage (**3900** life).',
  ]);
  const looked = (of) => ({ type: 'looked', seat: 'south', of, deck: 'deck', count: 3 });
  expect(told(looked('south'), looked('north')).join()).toMatch(/3 cards of their deck\..*3 cards \(Main deck, Bob\)/);
});
