import { describe, expect, it } from 'vitest';
import { eventsFor, SPECTATOR, seated } from '../../../src/engine/game.ts';
import { pick, shuffled } from '../../../src/engine/random.ts';
import { Stream } from '../../../src/engine/stream.ts';
import { kiumbi } from '../../../src/games/kiumbi/game.ts';
import { objectionTo } from '../../../src/games/kiumbi/judge.ts';
import { SIDES } from '../../../src/games/kiumbi/places.ts';
import { lifeOf } from '../../../src/games/kiumbi/units.ts';
import { randomMatch, viaJson } from '../../conformance/walk.ts';
import { Battle, battle, pool, starterSetup } from './battle.ts';
import { changeSecrets, strayActions } from './subject.ts';

/** Any cards at all, with every skill, under each option. */
function wildSetup(number) {
  const random = new Stream(`wild-${number}`);
  const setup = starterSetup({
    rest: ['long', 'short'][number % 2],
    mana: ['burning', 'rising', 'capped'][number % 3],
  });
  const some = (cards, count, copies) =>
    shuffled(random, cards)
      .slice(0, count)
      .map(({ id }) => [id, copies]);
  for (const hero of Object.values(setup.heroes)) {
    hero.deck = Object.fromEntries([
      ...some(pool.kiumbi, 5, 2),
      ...some(pool.spells, 5, 1),
      ...some(pool.portals, 3, 1),
    ]);
    hero.training = Object.fromEntries(
      pool.kiumbi.map(({ id }) => [id, { common: pick(random, pool.skills).id, own: true }]),
    );
  }
  return setup;
}

const matches = Array.from({ length: 60 }, (_, number) => randomMatch(kiumbi, wildSetup(number), `wild-${number}`));
const steps = matches.flatMap((match) => match.steps);
const sample = steps.filter((_, index) => index % 15 === 0);

describe('random battles', () => {
  it('end, lose no card, and leave no dead kiumbi or excess mana standing', () => {
    expect(matches.filter(({ final }) => !final.result)).toEqual([]);
    const faults = steps.flatMap(({ applied }) =>
      Object.values(applied.state.heroes).filter(({ hand, deck, spent, field, pendants, mana, life, figures }) => {
        const units = field.filter(Boolean);
        const cards =
          hand.length + deck.length + spent.length + units.length + pendants.filter(({ card }) => card).length;
        const isSound = mana >= 0 && mana <= figures.maxMana && life <= figures.life && units.length <= figures.control;
        return cards !== 15 || !isSound || units.some((unit) => lifeOf(unit) <= 0);
      }),
    );
    expect(faults).toEqual([]);
  });

  it('survive being stored', () => {
    for (const { final } of matches) expect(kiumbi.schemas.state.parse(viaJson(final))).toEqual(final);
  });

  it('allow exactly what is listed, and a view is enough to tell why not', () => {
    const random = new Stream('strays');
    for (const { state, actor } of sample) {
      const listed = kiumbi.legalActions(state, actor).map((action) => JSON.stringify(action));
      for (const action of [...strayActions(state, random), ...listed.map((text) => JSON.parse(text))]) {
        const { reason } = kiumbi.apply(state, actor, action, random);
        if (objectionTo(kiumbi.view(state, actor), action)?.reason !== reason) expect.fail(JSON.stringify(action));
        if (listed.includes(JSON.stringify(action)) === Boolean(reason)) expect.fail(JSON.stringify(action));
      }
    }
  });

  it('show nobody what is hidden from them, and can be guessed from a view', () => {
    const random = new Stream('secrets');
    for (const { state } of sample) {
      for (const viewer of [SPECTATOR, { kind: 'gm' }, ...SIDES.map(seated)]) {
        const seen = (each) => JSON.stringify({ ...kiumbi.view(each, viewer), pool: null });
        expect(seen(changeSecrets(state, viewer, random))).toBe(seen(state));
        expect(seen(kiumbi.guess(kiumbi.view(state, viewer), random))).toBe(seen(state));
      }
    }
  });

  it('tell secrets to their owners alone', () => {
    const told = steps.flatMap(({ applied }) => applied.events);
    const isSecret = ({ type }) => type.startsWith('you');
    expect(eventsFor({ kind: 'gm' }, told).filter(isSecret)).toEqual([]);
    expect(
      new Set(
        eventsFor(seated('north'), told)
          .filter(isSecret)
          .map(({ side }) => side),
      ),
    ).toEqual(new Set(['north']));
  });
});

describe('taking back', () => {
  const summoning = (north) => battle({ south: { hand: ['k1-1'] }, north }).summon('k1-1', 1).applied.freeToUndo;

  it('is free for a summons, unless the opponent has a loaded pendant, whatever its condition', () => {
    const loaded = (card) => ({ pendants: [{ condition: 'low-life', card }] });
    expect([{}, loaded(null), loaded('heal')].map(summoning)).toEqual([true, true, false]);
  });

  it('is not free once a portal has been learnt or a fight fought', () => {
    const game = battle({
      south: { hand: ['far-sight'], field: { 1: 'k1-1' } },
      north: { field: { 1: 'k1-1', 2: 'k1-1' } },
    });
    expect(game.cast('far-sight', 'north', 5).applied.freeToUndo).toBe(false);
    expect(game.attack(1).block(1, 1).applied.freeToUndo).toBe(true);
    expect(game.fight().applied.freeToUndo).toBe(false);
  });
});

describe("the computer's view", () => {
  it("guesses from the pool and the faction's spells, not from the real deck", () => {
    const view = Battle.from(starterSetup()).pass().view('south');
    const random = new Stream('guesses');
    const guessed = new Set(Array.from({ length: 20 }, () => kiumbi.guess(view, random).heroes.north.deck).flat());
    expect(['kraken', 'rockfall', 'lightning'].map((card) => guessed.has(card))).toEqual([true, true, false]);
  });

  it('guesses a portal that agrees with the figures on it', () => {
    const game = battle({ north: { portals: { 3: 'helpful' }, field: { 3: 'k2-2' } } }).attack();
    const row = kiumbi
      .guess(game.view('south'), new Stream('row'))
      .heroes.north.portals.map(({ property }) => property);
    expect([row.indexOf('helpful'), row.lastIndexOf('helpful')]).toEqual([2, 2]);
  });

  it('scores life and kiumbi, and a prisoner for less', () => {
    const score = (south) => kiumbi.score(battle({ south }).state, 'south');
    const scores = [{ life: 10 }, {}, { field: { 1: { card: 'k3-3', imprisoned: 4 } } }, { field: { 1: 'k3-3' } }].map(
      score,
    );
    expect(scores[1]).toBe(0.5);
    expect([...new Set(scores)].sort()).toEqual(scores);
  });
});
