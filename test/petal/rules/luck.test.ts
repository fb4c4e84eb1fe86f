import { describe, expect, it } from 'vitest';
import { seated } from '../../../src/engine/game.ts';
import { Stream } from '../../../src/engine/stream.ts';
import { petal } from '../../../src/games/petal/game.ts';
import { adjust, Duel, showing } from './duel.ts';

function cutterAt(boxes, { npc = true, luck = 0, successOn = 5 } = {}) {
  const duel = new Duel({ successOn, challenger: { npc }, defender: { boxes, spent: 99 } });
  duel.state.secrets.challenger.luck = luck;
  return duel;
}

describe('Luck', () => {
  it.each([
    [4, 0],
    [5, 1],
    [10, 2],
    [15, 4],
    [20, 6],
  ])('P13 grows with a try at %i boxes by %i, and wins at 6', (boxes, gain) => {
    const tried = (luck) => cutterAt(boxes, { luck }).act('challenger', 'cut').state;
    expect(tried(0).secrets.challenger.luck).toBe(gain);
    if (gain > 0) expect(tried(6 - gain).result).toEqual({ winners: ['challenger'], reason: 'cut' });
    if (gain < 6) expect(tried(5 - gain).result).toBeNull();
  });

  it('P13 owes nothing to the dice, and is not a player’s', () => {
    expect(cutterAt(19).act('challenger', 'cut', showing(6, 6, 6, 6)).state.result).toBeNull();
    expect(cutterAt(19, { npc: false }).fails('cut', 'cut', 'cut').state).toMatchObject({
      result: null,
      secrets: { challenger: { luck: 0 } },
    });
  });

  it('E4 wins on the fifth try', () => {
    const duel = cutterAt(0);
    const tries = [4, 6, 10, 12, 12].map((boxes) => {
      duel.act('gm', adjust('defender', 'boxes', boxes - duel.defender.boxes)).act('challenger', 'cut');
      const { needed, dice } = duel.state.lastRoll;
      return [duel.view('gm').known.challenger.luck, needed, dice.filter((face) => face >= 5).length >= needed];
    });
    expect(tries).toEqual([
      [0, 4, false],
      [1, 3, false],
      [3, 2, false],
      [5, 2, false],
      [7, 2, true],
    ]);
    expect(duel.state.result.winners).toEqual(['challenger']);
  });
});

describe('staged dice', () => {
  const cut = ({ state }, random) => petal.apply(state, seated('challenger'), { type: 'cut' }, random).state.lastRoll;

  /** The roll for each value that the cut's one draw can take. */
  function everyRoll(duel) {
    const bounds = [];
    cut(duel, { below: (bound) => bounds.push(bound) * 0 });
    expect(bounds).toHaveLength(1);
    return Array.from({ length: bounds[0] }, (_, drawn) => cut(duel, { below: () => drawn }));
  }

  it.each([2, 5, 6])(
    'P14 are exactly the real rolls with that outcome, once each, with successes on %i',
    (successOn) => {
      for (const boxes of [0, 5, 10, 15, 20]) {
        const real = everyRoll(cutterAt(boxes, { npc: false, successOn }));
        expect(new Set(real.map(({ dice }) => dice.join())).size).toBe(6 ** 4);
        for (const luck of [0, 5]) {
          const staged = everyRoll(cutterAt(boxes, { luck, successOn }));
          const wins = boxes === 20 || (luck === 5 && boxes > 0);
          const alike = real.filter(({ successes, needed }) => successes >= needed === wins);
          expect(JSON.stringify(staged)).toBe(JSON.stringify(alike));
        }
      }
    },
  );

  const SAMPLE = 1000;
  function sample(duel, seed, wins) {
    const [random, rolls] = [new Stream(seed), []];
    while (rolls.length < SAMPLE) {
      const { dice, successes, needed } = cut(duel, random);
      if (successes >= needed === wins) rolls.push(dice);
    }
    return rolls;
  }

  /** Whether a chi-squared test tells two samples apart by a trait, four standard deviations past its mean. */
  function differ(one, other, traitOf) {
    const samples = [one, other].map((rolls) => rolls.map(traitOf));
    const cells = [...new Set(samples.flat())].map((trait) =>
      samples.map((traits) => traits.filter((each) => each === trait).length),
    );
    const statistic = cells.reduce((sum, [x, y]) => sum + (x - y) ** 2 / (x + y), 0);
    return statistic > cells.length - 1 + 4 * Math.sqrt(2 * (cells.length - 1));
  }

  const TRAITS = [
    (dice) => dice.filter((face) => face >= 5).length,
    (dice) => dice.map((face) => face >= 5).join(),
    (dice) => dice.reduce((sum, face) => sum + face),
    ...[0, 1, 2, 3].map((die) => (dice) => dice[die]),
  ];

  it.each([
    [10, false],
    [10, true],
    [15, true],
  ])('P14 from a seed, at %i boxes and winning %s, are spread as real ones are', (boxes, wins) => {
    const real = sample(cutterAt(boxes, { npc: false }), 'real', wins);
    const staged = sample(cutterAt(boxes, { luck: wins ? 5 : 0 }), 'staged', wins);
    expect(TRAITS.filter((trait) => differ(real, staged, trait))).toEqual([]);
    // The same measure catches a forger who rolls real dice, and then turns the first ones until they agree.
    const forger = new Stream('forger');
    const forged = real.map(() => {
      const dice = [0, 1, 2, 3].map(() => forger.below(6) + 1);
      const agrees = () => dice.filter((face) => face >= 5).length >= 4 - boxes / 5 === wins;
      for (let die = 0; !agrees(); die++) dice[die] = wins ? 5 + (dice[die] % 2) : 1 + (dice[die] % 4);
      return dice;
    });
    expect(TRAITS.some((trait) => differ(real, forged, trait))).toBe(true);
  });

  it('P14 leave the same events and the same right to undo as real ones', () => {
    const [staged, real] = [true, false].map((npc) => cutterAt(10, { npc }).act('challenger', 'cut', showing()));
    expect({ ...staged.last, state: null }).toEqual({ ...real.last, state: null });
  });

  it('P14 keep Luck from every view but the Storyteller’s and the NPC’s own', () => {
    const duel = cutterAt(10).joinedBy('bob').act('challenger', 'cut');
    const knows = (seat) => JSON.stringify(duel.view(seat)).includes('luck');
    expect(['gm', 'challenger', 'defender', 'bob', undefined].map(knows)).toEqual([true, true, false, false, false]);
  });
});
