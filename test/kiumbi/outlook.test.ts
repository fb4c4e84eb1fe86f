import fc from 'fast-check';
import { expect, it } from 'vitest';
import { kiumbiModule } from '../../commands/kiumbi/module.ts';
import { outlookOf } from '../../commands/kiumbi/panel/outlook.ts';
import { eventsFor, SPECTATOR, seated } from '../../src/engine/game.ts';
import { Stream } from '../../src/engine/stream.ts';
import { UNTRAINED } from '../../src/games/kiumbi/hero.ts';
import { NO_CHANGE, newUnit } from '../../src/games/kiumbi/units.ts';

const { game, makeSetup } = kiumbiModule;
const { state: blank } = game.setup(makeSetup({}, new Stream('decks')), new Stream('field'));
const figures = fc.record({
  life: fc.integer({ min: 1, max: 7 }),
  attack: fc.nat(5),
  heal: fc.nat(3),
  boost: fc.record({ life: fc.nat(2), attack: fc.integer({ min: -2, max: 2 }) }),
  traits: fc.subarray(['armoured', 'venomous']),
});
const unit = figures.map((own) => ({ ...newUnit(blank.pool, 'crabe', UNTRAINED, 1), portal: NO_CHANGE, ...own }));

function fought(attacker, blockers) {
  const hero = (side, units) => {
    const { field, portals } = blank.heroes[side];
    return { ...blank.heroes[side], field: field.map((_, index) => units[index] ?? null), portals };
  };
  const state = {
    ...{ ...blank, phase: 'blocks', round: 1, attacker: 'south' },
    heroes: { south: hero('south', [attacker]), north: hero('north', blockers) },
    attacks: [{ slot: 1, blockers: blockers.map((_, index) => index + 1) }],
  };
  return eventsFor(SPECTATOR, game.apply(state, seated('north'), { type: 'fight' }, new Stream('fight')).events);
}

it('foretells of a block what the rules then do', () => {
  const seen = new Set();
  const agrees = fc.property(unit, fc.array(unit, { minLength: 1, maxLength: 3 }), (attacker, blockers) => {
    const events = fought(attacker, blockers);
    const died = (side, slot) =>
      events.some(({ type, who }) => type === 'died' && who.side === side && who.slot === slot);
    const met = events.filter(({ type }) => type === 'clashed').length === blockers.length;
    const outcome = [
      ['holds', 'dies'],
      ['kills', 'trade'],
    ][Number(died('south', 1))][Number(died('north', blockers.length))];
    expect(outlookOf(attacker, blockers)).toBe(met ? outcome : 'needless');
    seen.add(outlookOf(attacker, blockers));
  });
  fc.assert(agrees, { seed: 1, numRuns: 400 });
  expect(seen.size).toBe(5);
});
