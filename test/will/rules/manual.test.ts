import { describe, expect, it } from 'vitest';
import { card, DONE, namesOf, position, RULER, trick, unit } from './position.ts';

const [squire, knight, giant] = [unit(100, 100), unit(500, 500), unit(900, 900)];
const riddle = card('riddle', 'chant', { cost: 1, manual: true });
const sphinx = card('sphinx', 'resonator', { atk: 300, def: 300, keywords: ['flying'], manual: true });
const idle = trick('idle', { do: 'shuffle' });
const table = () =>
  position({
    south: { will: 2, field: [sphinx], hand: [squire], deck: [giant] },
    north: { field: [knight], hand: [unit(700, 700)] },
  });

describe('a manual card', () => {
  it('has its cost, figures, keywords and battles refereed', () => {
    expect(table().attack(sphinx).life('north')).toBe(3700);
    const match = position({ south: { hand: [riddle] } });
    expect(match.refusal(match.playing(riddle))).toBe('cannot-pay-will');
  });

  it('waits, as it resolves, for its player to carry it out', () => {
    const match = position({ south: { will: 1, hand: [riddle] }, north: { field: [knight] } }).play(riddle);
    expect(match.waiting).toBe('south manual');
    match.manual({ do: 'damage', to: match.the(knight).id, amount: 500 });
    expect(match.zone('north', 'field')).toEqual([knight.id]);
    match.choose(DONE);
    expect([match.zone('north', 'graveyard'), match.zone('south', 'graveyard')]).toEqual([[knight.id], ['riddle']]);
  });

  it('can put an ability on the chase, to be answered', () => {
    const match = position({ south: { field: [sphinx] }, north: { hand: [idle] } });
    expect(match.manual({ do: 'announce', card: match.the(sphinx).id }).waiting).toBe('north response');
    expect(match.pass().waiting).toBe('south manual');
  });

  it('has its player asked at their stops, although the rules know of no answer', () => {
    const asked = (stops) =>
      position({ south: { hand: [squire] }, north: { field: [sphinx], stops } }).play(squire).awaited;
    expect([asked([]), asked(['their-main'])]).toEqual(['south', 'north']);
  });

  it('stays in the field with a blank DEF, for its player to set', () => {
    const blank = card('blank', 'resonator', { manual: true });
    expect(
      position({ south: { hand: [blank] } })
        .play(blank)
        .zone('south', 'field'),
    ).toEqual(['blank']);
  });
});

describe('a manual step', () => {
  // In `table`, a step's `card` or `to` may be a card. The last column says whether it can be undone without consent.
  const STEPS = [
    [{ do: 'move', card: knight, to: 'removed' }, (match) => match.zone('north', 'removed'), [knight.id], true],
    [{ do: 'destroy', card: knight }, (match) => match.zone('north', 'graveyard'), [knight.id], true],
    [{ do: 'rest', card: knight }, (match) => match.the(knight).rested, true, true],
    [{ do: 'control', card: knight }, (match) => match.the(knight).seat, 'south', true],
    [{ do: 'flip', card: RULER }, (match) => match.figures(RULER), '1000/1000', true],
    [{ do: 'damage', to: knight, amount: 200 }, (match) => match.figures(knight), '500/300', true],
    [{ do: 'damage', to: 'north', amount: 200 }, (match) => match.life('north'), 3800, true],
    [{ do: 'life', seat: 'south', amount: 300 }, (match) => match.life('south'), 4300, true],
    [
      { do: 'figures', card: knight, atk: 100, def: -100, until: 'turn' },
      (match) => match.figures(knight),
      '600/400',
      true,
    ],
    [
      { do: 'counters', card: knight, counter: '+100/+100', count: 2 },
      (match) => match.figures(knight),
      '700/700',
      true,
    ],
    [
      { do: 'token', token: { names: namesOf('Wisp'), atk: 0, def: 100 }, count: 2 },
      (match) => match.zone('south', 'field').length,
      3,
      true,
    ],
    [{ do: 'produce', will: 'moon', count: 1 }, (match) => match.state.south.will, ['moon'], true],
    [{ do: 'pay', will: 2 }, (match) => match.view().players.south.available, 0, true],
    [{ do: 'draw', seat: 'south', count: 1 }, (match) => match.zone('south', 'hand'), [squire.id, giant.id], false],
    [{ do: 'discard-random', seat: 'north', count: 1 }, (match) => match.zone('north', 'hand'), [], false],
    [
      { do: 'top', seat: 'south', deck: 'deck', count: 1, to: 'graveyard' },
      (match) => match.zone('south', 'graveyard'),
      [giant.id],
      false,
    ],
    [
      { do: 'look', deck: 'deck', count: 1, reveal: false },
      (match) => match.events('saw', 'south')[0].cards[0].card,
      giant.id,
      false,
    ],
    [
      { do: 'search', card: giant.id, to: 'field', reveal: false, shuffle: true },
      (match) => match.zone('south', 'field'),
      ['sphinx', giant.id],
      false,
    ],
    [{ do: 'shuffle', deck: 'stones' }, (match) => match.events('shuffled').length, 1, false],
    [{ do: 'reveal' }, (match) => match.events('revealed', 'north')[0].cards[0].card, squire.id, false],
  ];

  it.each(STEPS.map((row) => [row[0].do, ...row]))(
    '%s is carried out, and logged for both',
    (kind, step, read, expected, isFree) => {
      const match = table();
      const withIds = Object.entries(step).map(([key, value]) => [key, value.id ? match.the(value).id : value]);
      match.manual(Object.fromEntries(withIds));
      expect(read(match)).toEqual(expected);
      const [heading, ...consequences] = match.events(undefined, 'north');
      expect([heading, consequences.length > 0]).toEqual([{ type: 'manual', seat: 'south', step: kind }, true]);
      expect(match.last.freeToUndo).toBe(isFree);
    },
  );

  it('cancels what is in the chase, and the turn player keeps their Main phase', () => {
    const match = position({ south: { hand: [knight] }, north: { field: [sphinx], hand: [idle] } }).play(knight);
    expect(match.manual({ do: 'cancel', card: match.the(knight).id }).zone('south', 'graveyard')).toEqual([knight.id]);
    expect(match.pass().waiting).toBe('south main');
  });

  it("can be taken out of turn, by the manual card's opponent too", () => {
    expect(table().manual({ do: 'life', seat: 'north', amount: -100 }, 'north').life('north')).toBe(3900);
  });

  it('names no card that it moves or looks at in secret', () => {
    const match = table().manual({ do: 'look', deck: 'deck', count: 1, reveal: false });
    match.manual({ do: 'search', card: giant.id, to: 'hand', reveal: false, shuffle: true });
    match.manual({ do: 'move', card: match.the(giant).id, to: 'top' });
    expect(JSON.stringify([match.events(undefined, 'north'), match.view('north')])).not.toContain(giant.id);
  });

  it.each([
    ['no-such-card', (match) => ({ do: 'move', card: match.state.north.hand[0].id, to: 'graveyard' })],
    ['not-in-deck', () => ({ do: 'search', card: knight.id, to: 'hand', reveal: false, shuffle: true })],
    ['no-effect', (match) => ({ do: 'recover', card: match.the(knight).id })],
    ['no-effect', (match) => ({ do: 'move', card: match.the(RULER).id, to: 'hand' })],
    ['cannot-pay-will', () => ({ do: 'pay', will: 3 })],
  ])('is refused with %s (%#)', (reason, stepIn) => {
    expect(table().refusal({ type: 'manual', step: stepIn(table()) })).toBe(reason);
  });

  it('is refused where every card is refereed', () => {
    expect(position().refusal({ type: 'manual', step: { do: 'draw', seat: 'south', count: 1 } })).toBe(
      'nothing-manual',
    );
  });
});
