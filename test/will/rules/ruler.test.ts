import { describe, expect, it } from 'vitest';
import { card, position, RULER, stones, trick, unit } from './position.ts';

const [CALL, JUDGMENT] = [{ type: 'call' }, { type: 'judgment' }];
const A_J_RULER = { target: { type: ['j-ruler'] } };
const wake = trick('wake', { do: 'recover', card: 'ruler' });
const topple = trick('topple', { do: 'destroy', card: A_J_RULER });
const withFace = (face) => ({ ...RULER, jRuler: { ...RULER.jRuler, ...face } });

describe('calling', () => {
  it.each([false, true])('W22 rests the Ruler, J-Ruler %s, and puts the top stone into the field', (judged) => {
    const match = position({ south: { judged, stones: stones('GR') } }).call();
    expect([match.the(RULER).rested, match.the(stones('G')[0]).rested]).toEqual([true, false]);
    expect(match.zone('south', 'stones')).toEqual(['fire-stone']);
  });

  it('W22 is barred to a J-Ruler that arrived this turn, even with Swiftness', () => {
    const match = position({
      south: { ruler: withFace({ keywords: ['swiftness'] }), hand: [card('note', 'chant', { manual: true })] },
    });
    expect(match.manual({ do: 'flip', card: match.the(RULER).id }).refusal(CALL)).toBe('just-arrived');
    expect(match.nextTurn().nextTurn().refusal(CALL)).toBeUndefined();
  });

  it('W23 is once a turn, and prevents Judgment until the Ruler is recovered', () => {
    const match = position({ south: { will: 2, hand: [wake] } }).call();
    expect(match.refusal(JUDGMENT)).toBe('rested');
    expect([match.play(wake).refusal(CALL), match.refusal(JUDGMENT)]).toEqual(['already-called', undefined]);
  });

  it("W23 never follows that turn's Judgment", () => {
    expect(
      position({ south: { will: 2 } })
        .judge()
        .refusal(CALL),
    ).toBe('already-judged');
  });

  it('W24 cannot be answered, and needs a stone to call', () => {
    expect(position({ north: { hand: [wake] } }).call().waiting).toBe('south main');
    expect(position({ south: { stones: [] } }).refusal(CALL)).toBe('no-stones');
  });
});

describe('Judgment', () => {
  it('W25 needs its cost and its condition', () => {
    const ruler = { ...RULER, judgment: { cost: {}, if: { test: 'count', filter: { zone: 'graveyard' } } } };
    expect(position({ south: { will: 1 } }).refusal(JUDGMENT)).toBe('cannot-pay-will');
    expect(position({ south: { ruler } }).refusal(JUDGMENT)).toBe('condition-unmet');
    expect(position({ south: { ruler, graveyard: [wake] } }).refusal(JUDGMENT)).toBeUndefined();
  });

  it('W25 W26 goes through the chase, and brings the J-Ruler in recovered', () => {
    const match = position({ south: { will: 2 }, north: { will: 2, hand: [wake] } }).judge();
    expect([match.the(RULER, 'south').zone, match.refusal(JUDGMENT)]).toEqual(['ruler', 'not-main-timing']);
    expect(match.pass().the(RULER)).toMatchObject({ zone: 'field', flipped: true, rested: false, now: { atk: 1000 } });
  });

  it('W26 W46 is once a turn, and an Imperishable J-Ruler can do it again later', () => {
    const match = position({ south: { ruler: withFace({ keywords: ['imperishable'] }), will: 4, hand: [topple] } });
    expect(match.judge().play(topple, RULER).refusal(JUDGMENT)).toBe('already-judged');
    expect(match.nextTurn().nextTurn().judge().the(RULER).flipped).toBe(true);
  });
});

describe('a J-Ruler', () => {
  it('W27 attacks and blocks', () => {
    const match = position({ south: { judged: true }, north: { judged: true } })
      .attack(RULER)
      .block(RULER);
    expect(match.events('damage').map(({ amount }) => amount)).toEqual([1000, 1000]);
  });

  it.each(['resonator', 'ruler'])('W27 is missed by an effect that names only a %s', (type) => {
    const lull = trick('lull', { do: 'rest', card: { all: { type: [type] } } });
    const match = position({ south: { hand: [lull], field: [unit(100, 100)] }, north: { judged: true } }).play(lull);
    expect([match.events('rested').length, match.the(RULER, 'north').rested]).toEqual([1, false]);
  });

  it('W28 E8 reverts when destroyed, as it was oriented, and keeps all but Judgment', () => {
    const abilities = [
      { kind: 'activated', cost: { will: 1 }, effects: [{ do: 'gain-life', amount: 100 }], mainTiming: true },
    ];
    const match = position({
      south: { ruler: { ...RULER, abilities }, judged: true, will: 3 },
      north: { field: [unit(1000, 2000)] },
    });
    match.attack(RULER).block(unit(1000, 2000));
    expect(match.the(RULER)).toMatchObject({ zone: 'ruler', flipped: false, rested: true, damage: 0 });
    expect(match.zone('south', 'graveyard')).toEqual([]);
    expect(match.nextTurn().nextTurn().refusal(JUDGMENT)).toBe('judgment-lost');
    expect(match.activate(RULER).call().life('south')).toBe(4100);
  });

  it.each(['hand', 'graveyard', 'removed', 'top'])('W29 cannot be sent to %s', (to) => {
    const exile = trick('exile', { do: 'move', card: A_J_RULER, to });
    const match = position({ south: { hand: [exile] }, north: { judged: true } });
    match.play(exile, match.the(RULER, 'north'));
    expect(match.the(RULER, 'north')).toMatchObject({ zone: 'field', flipped: true });
  });
});
