/** Cases that several cards share: the card is played, and its keyword shown at work. */
import { expect } from 'vitest';
import { card as made, position, unit } from '../rules/position.ts';
import { called, can, established, FLIER, lives, played, WALL, WEAK } from './support.ts';

export function flies(card) {
  const match = established(card, { north: { field: [WALL, FLIER] } }).attack(card);
  expect(match.legal.filter(({ type }) => type === 'block')).toEqual([{ type: 'block', blocker: match.the(FLIER).id }]);
}

export function isSwift(card) {
  expect(played(card).attack(card).settle().life('north')).toBe(4000 - card.atk);
}

export function strikesFirst(card) {
  const killer = unit(3000, card.atk);
  const match = established(card, { north: { field: [killer] } });
  expect(match.attack(card).block(killer).settle().zone('north', 'field')).toEqual([]);
  expect(match.zone('south', 'field')).toEqual([card.id]);
}

export function drains(card) {
  expect(lives(established(card).attack(card).settle())).toEqual([4000 + card.atk, 4000 - card.atk]);
}

export function pierces(card) {
  const match = established(card, { north: { field: [WEAK] } });
  expect(match.attack(card).block(WEAK).settle().life('north')).toBe(4000 - card.atk + WEAK.def);
}

export function isPrecise(card) {
  const match = established(card, { north: { field: [WEAK] } });
  expect(match.the(WEAK).rested).toBe(false);
  expect(match.attack(card, WEAK).settle().zone('north', 'graveyard')).toEqual([WEAK.id]);
}

/** Once called, it pays for its own attribute and for no other. */
export function yields(cost: string) {
  return (stone) => {
    const [own, other] = [made('own', 'regalia', { cost }), made('other', 'regalia', { cost: 'M' })];
    const match = called(stone, { south: { hand: [own, other] } });
    if (match.state.decision) match.do({ type: 'default' });
    expect(can(match, match.playing(other))).toBe(false);
    expect(match.play(own).settle().zone('south', 'field')).toEqual(['own']);
  };
}

/** It can be played in answer to the opponent. */
export function answers(card, will: string) {
  const bait = made('bait', 'resonator', { atk: 100, def: 100 });
  const match = position({ south: { hand: [bait] }, north: { hand: [card], will } }).play(bait);
  expect(match.waiting).toBe('north response');
  return match.play(card);
}
