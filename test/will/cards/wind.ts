import { expect } from 'vitest';
import { card as made, position } from '../rules/position.ts';
import { flies, isPrecise, pierces, yields } from './keywords.ts';
import {
  answering,
  called,
  established,
  FLIER,
  GIANT,
  judged,
  ours,
  played,
  plus,
  SLAY,
  WALL,
  WEAK,
  willOf,
} from './support.ts';

export const WIND = {
  'warden-tamsin': {
    'toughens her Beasts': (ruler) => {
      const beast = ours('bristle-boar');
      const match = position({ south: { ruler, field: [beast, WEAK] } });
      expect([match.figures(beast), match.figures(WEAK)]).toEqual([plus(beast, 0, 100), '100/100']);
    },
    'strengthens her resonators after Judgment, and pierces': (card) => {
      const match = judged(card, { south: { field: [WALL] }, north: { field: [WEAK] } })
        .nextTurn()
        .nextTurn();
      expect(match.figures(WALL)).toBe('200/3100');
      expect(match.attack(card).block(WEAK).settle().life('north')).toBe(4100 - card.jRuler.atk);
    },
  },
  'glade-tender': {
    'rests for wind': (card) => {
      const dear = made('dear', 'regalia', { cost: 'GG' });
      const match = established(card, { south: { hand: [dear] } })
        .play(dear)
        .settle();
      expect([match.the(dear).zone, match.the(card).rested]).toEqual(['field', true]);
    },
  },
  'thorn-archer': { isPrecise },
  'hungry-cub': {
    'grows for good with each attack': (card) =>
      expect(established(card).attack(card).settle().nextTurn().figures(card)).toBe(plus(card, 100, 100)),
  },
  'root-speaker': {
    'brings a rested stone': (card) => {
      const match = played(card);
      expect(willOf(match)).toBe(0);
      expect(willOf(match.nextTurn().nextTurn())).toBe(4);
    },
  },
  'bristle-boar': { pierces },
  'gale-hawk': { flies },
  'mossback-bear': {
    'cannot be targeted by the opponent': (card) => {
      const match = played(card, { south: { field: [WEAK, WALL] }, north: { hand: [SLAY] } }).nextTurn();
      expect(match.play(SLAY).options).toEqual([WEAK.id, WALL.id]);
    },
  },
  'walking-oak': { pierces, isPrecise },
  'rising-sap': {
    'strengthens, and once more from the graveyard': (card) => {
      const match = played(card, { south: { will: 'GG', field: [WEAK] } }, WEAK);
      expect(match.figures(WEAK)).toBe('300/300');
      expect(answering(match.play(card), WEAK).figures(WEAK)).toBe('500/500');
      expect(match.zone('south', 'removed')).toEqual([card.id]);
    },
  },
  'tooth-and-antler': {
    'makes two resonators fight': (card) => {
      const match = played(card, { south: { field: [GIANT] }, north: { field: [WALL] } }, GIANT, WALL);
      expect([match.figures(GIANT), match.zone('north', 'graveyard')]).toEqual(['3000/2900', [WALL.id]]);
    },
  },
  'turning-wind': {
    'does one of three things': (card) => {
      const relic = made('relic', 'regalia');
      const sides = { south: { field: [{ card: WEAK, rested: true }] }, north: { field: [FLIER, WALL, relic] } };
      expect(played(card, sides, 0, FLIER).zone('north', 'graveyard')).toEqual([FLIER.id]);
      expect(played(card, sides, 1, relic).zone('north', 'graveyard')).toEqual([relic.id]);
      expect(played(card, sides, 2, WEAK).the(WEAK).rested).toBe(false);
    },
  },
  'elder-grove': {
    'strengthens its own side': (card) => {
      const match = played(card, { south: { field: [WEAK] }, north: { field: [WALL] } });
      expect([match.figures(WEAK), match.figures(WALL)]).toEqual(['300/300', '100/3000']);
    },
  },
  'gale-stone': { 'yields wind': yields('G') },
  'seed-amber': {
    'yields wind': yields('G'),
    'feeds a resonator as it enters': (card) =>
      expect(called(card, { south: { field: [WEAK] } }, WEAK).figures(WEAK)).toBe('200/200'),
  },
};
