/** The parts of the vocabulary that no rule names. */
import { describe, expect, it } from 'vitest';
import { A_RESONATOR, card, DONE, position, RULER, trick, triggered, unit } from './position.ts';

const [squire, knight, giant] = [unit(100, 100), unit(500, 500), unit(900, 900)];
const GAIN = { do: 'gain-life', amount: 100 };

/** South plays a chant that has these effects. */
function cast(effects, { south = {}, ...rest } = {}) {
  const spell = trick('spell', ...[effects].flat());
  return position({ south: { ...south, hand: [spell, ...(south.hand ?? [])] }, ...rest }).play(spell);
}

describe('decks and hands', () => {
  it('searches without telling the order, and shows the find to its owner alone', () => {
    const match = cast(
      { do: 'search', filter: { atk: { min: 500 } }, to: 'hand' },
      { south: { deck: [giant, squire, knight] } },
    );
    expect(match.options).toEqual([knight.id, giant.id]);
    expect(match.choose(giant).zone('south', 'hand')).toEqual([giant.id]);
    expect(match.events('shuffled')).toHaveLength(1);
    expect(JSON.stringify([match.events(undefined, 'north'), match.view('north')])).not.toContain(giant.id);
  });

  it('looks at the top cards in secret, takes one, and orders the others', () => {
    const match = cast(
      { do: 'look', count: 3, take: { to: 'hand' }, others: 'top' },
      { south: { deck: [squire, knight, giant] } },
    );
    expect(match.view('north').aside).toMatchObject({ count: 3, pieces: [] });
    match.choose(knight, giant);
    expect([match.zone('south', 'hand'), match.zone('south', 'deck').slice(0, 2)]).toEqual([
      [knight.id],
      [giant.id, squire.id],
    ]);
  });

  it('has a player choose their own discard, unless the text gives the choice away', () => {
    const discard = (how) => cast({ do: 'discard', player: 'opponent', ...how }, { north: { hand: [squire, knight] } });
    expect([discard({}).waiting, discard({ youChoose: true }).waiting]).toEqual(['north cards', 'south cards']);
    expect(discard({ random: true }).zone('north', 'hand')).toHaveLength(1);
  });
});

describe('units', () => {
  const north = { field: [knight] };

  it('fight', () => {
    const match = cast(
      { do: 'fight', card: A_RESONATOR, with: A_RESONATOR },
      { south: { field: [giant] }, north },
    ).choose(giant, knight);
    expect([match.figures(giant), match.zone('north', 'field')]).toEqual(['900/400', []]);
  });

  it('are shielded from so much damage, and no more', () => {
    const hit = { do: 'damage', to: 'it', amount: 200 };
    expect(
      cast([{ do: 'shield', to: A_RESONATOR, amount: 300 }, hit, hit], { north })
        .choose(knight)
        .figures(knight),
    ).toBe('500/400');
  });

  it('can be spared battle damage alone', () => {
    const effects = [
      { do: 'modify', card: A_RESONATOR, prevent: { damage: 'taken', battle: true } },
      { do: 'damage', to: 'it', amount: 100 },
    ];
    const match = cast(effects, { south: { field: [knight] }, north: { field: [giant] } }).choose(knight);
    expect(match.attack(knight).block(giant).figures(knight)).toBe('500/400');
  });

  it('miss one Recovery when frozen', () => {
    const match = cast(
      [
        { do: 'rest', card: A_RESONATOR },
        { do: 'freeze', card: 'it' },
      ],
      { north },
    ).choose(knight);
    expect([match.nextTurn().the(knight).rested, match.nextTurn().nextTurn().the(knight).rested]).toEqual([
      true,
      false,
    ]);
  });

  it('keep a change until your next turn', () => {
    const match = cast({ do: 'modify', card: A_RESONATOR, atk: -200, until: 'your-next-turn' }, { north }).choose(
      knight,
    );
    expect([match.nextTurn().figures(knight), match.nextTurn().figures(knight)]).toEqual(['300/500', '500/500']);
  });

  it('are remembered by what happens at the end of the turn', () => {
    const match = cast(
      [
        { do: 'aim', card: A_RESONATOR },
        { do: 'later', effects: [{ do: 'destroy', card: 'it' }] },
      ],
      { north },
    ).choose(knight);
    expect([match.zone('north', 'field'), match.nextTurn().zone('north', 'field')]).toEqual([[knight.id], []]);
  });

  it('are still "it" when they could not be destroyed, although that was not done', () => {
    const statue = unit(100, 700, 'eternal');
    const effects = [
      { do: 'destroy', card: A_RESONATOR },
      { do: 'lose-life', player: 'its-controller', amount: { per: 'def', of: 'it' } },
      { do: 'if', if: { test: 'done' }, effects: [GAIN] },
    ];
    const match = cast(effects, { north: { field: [statue] } }).choose(statue);
    expect([match.life('south'), match.life('north')]).toEqual([4000, 3300]);
  });

  it('enter with their counters, in time to survive', () => {
    const hydra = card('hydra', 'resonator', { cost: 'X', entersWith: { counter: '+100/+100', count: { per: 'x' } } });
    const match = position({ south: { will: 3, hand: [hydra] } }).play(hydra, 3);
    expect(match.figures(hydra)).toBe('300/300');
    expect(match.events().map(({ type }) => type)).toEqual(['played', 'resolved', 'entered', 'counters']);
  });

  it('trigger on being destroyed, J-Rulers too', () => {
    const abilities = [triggered('destroyed', GAIN)];
    const ruler = { ...RULER, id: 'martyr-king', jRuler: { ...RULER.jRuler, abilities } };
    const field = [card('martyr', 'resonator', { def: 100, abilities })];
    const match = cast({ do: 'destroy', card: { all: {} } }, { north: { ruler, judged: true, field } });
    expect(match.choose(DONE).life('north')).toBe(4200);
  });
});

describe('choices and conditions', () => {
  it.each([
    [true, [knight.id]],
    [false, []],
  ])('cancels a card unless its controller pays: %s', (pays, field) => {
    const toll = trick(
      'toll',
      { do: 'aim', card: { target: { zone: 'chase' } } },
      { do: 'may', player: 'its-controller', cost: { will: 1 }, otherwise: [{ do: 'cancel', card: 'it' }] },
    );
    const match = position({ south: { will: 1, hand: [knight] }, north: { hand: [toll] } })
      .play(knight)
      .play(toll, knight);
    expect(match.waiting).toBe('south may');
    expect(match.choose(pays).zone('south', 'field')).toEqual(field);
  });

  const [YES, NO] = [
    { test: 'turn', of: 'you' },
    { test: 'turn', of: 'opponent' },
  ];
  it.each([
    [{ test: 'all', of: [YES, NO] }, false],
    [{ test: 'any', of: [YES, NO] }, true],
    [{ test: 'all', of: [YES, { test: 'not', of: NO }] }, true],
    [{ test: 'amount', amount: { per: 'played', of: 'you' }, min: 1, max: 1 }, true],
    [{ test: 'amount', amount: { per: 'played', of: 'opponent' } }, false],
  ])('reads %j as %s', (condition, holds) => {
    expect(cast({ do: 'if', if: condition, effects: [GAIN] }).life('south')).toBe(holds ? 4100 : 4000);
  });

  it.each([
    [{ notName: [knight.id] }, [squire.id, giant.id]],
    [{ atk: { max: { per: 'card', filter: { type: ['resonator'] }, times: 200 } } }, [squire.id, knight.id]],
    [{ state: 'rested' }, [giant.id]],
  ])('targets what fits %j', (target, options) => {
    const north = { field: [squire, knight, { card: giant, rested: true }] };
    expect(cast({ do: 'destroy', card: { target } }, { north }).options).toEqual(options);
  });

  it("aims harm at the opponent's best unit, and help at one's own, for a player who is away", () => {
    const sides = { south: { field: [squire] }, north: { field: [knight, giant] } };
    const aimed = (effect) => cast(effect, sides).do({ type: 'default' }).events('played')[0].targets[0].card;
    expect(aimed({ do: 'destroy', card: A_RESONATOR })).toBe(giant.id);
    expect(aimed({ do: 'modify', card: A_RESONATOR, atk: 100 })).toBe(squire.id);
  });
});
