import { expect } from 'vitest';
import { position, trick } from '../rules/position.ts';
import { flies, isSwift, pierces, strikesFirst, yields } from './keywords.ts';
import { answering, called, established, FLIER, GIANT, judged, lives, played, WALL, WEAK, willFor } from './support.ts';

export const FIRE = {
  'forge-chief-brakka': {
    'burns for each chant of hers, and not for a resonator': (ruler) => {
      const chant = trick('chant', { do: 'draw' });
      const match = position({ south: { ruler, hand: [chant, WEAK] } });
      expect(lives(match.play(chant).settle().play(WEAK).settle())).toEqual([4000, 3900]);
    },
    'enters burning, and attacks at once': (card) => {
      const match = judged(card, { north: { field: [WALL] } }, WALL);
      expect(match.figures(WALL)).toBe('100/2500');
      expect(match.attack(card).settle().life('north')).toBe(4000 - card.jRuler.atk);
    },
  },
  'soot-runner': { isSwift },
  'keg-goblin': {
    'takes its blocker with it': (card) => {
      const match = established(card, { north: { field: [WALL] } })
        .attack(card)
        .block(WALL)
        .settle();
      expect([match.zone('south', 'graveyard'), match.zone('north', 'graveyard')]).toEqual([[card.id], [WALL.id]]);
    },
  },
  'slag-brawler': {
    'hits harder when it attacks': (card) =>
      expect(established(card).attack(card).settle().life('north')).toBe(4000 - card.atk - 200),
  },
  'spark-slinger': {
    'burns a resonator': (card) =>
      expect(played(card, { north: { field: [WALL] } }, WALL).figures(WALL)).toBe('100/2700'),
    'burns the opponent': (card) =>
      expect(played(card, { north: { field: [WALL] } }, 'north').life('north')).toBe(3700),
  },
  'ash-lancer': { isSwift, strikesFirst },
  'magma-ram': { pierces },
  'caldera-drake': { flies, isSwift },
  'cinder-dart': {
    'deals 500': (card) => expect(played(card, { north: { field: [WALL] } }, WALL).figures(WALL)).toBe('100/2500'),
    'deals 1100 if awakened': (card) => {
      const match = played(card, { south: { will: willFor(card.cost, 2) }, north: { field: [WALL] } }, true, WALL);
      expect(match.figures(WALL)).toBe('100/1900');
    },
  },
  'horde-drums': {
    'strengthens its whole side': (card) => {
      const match = played(card, { south: { field: [WEAK, WALL] }, north: { field: [GIANT] } });
      expect([WEAK, WALL, GIANT].map((each) => match.figures(each))).toEqual(['400/100', '400/3000', '3000/3000']);
    },
  },
  'open-the-furnace': {
    'deals 200 for each of X': (card) =>
      expect(played(card, { south: { will: 'R3' } }, 3, 'north').life('north')).toBe(3400),
  },
  'hail-of-coals': {
    'burns every opposing resonator': (card) => {
      const match = played(card, { south: { field: [GIANT] }, north: { field: [WALL, FLIER] } });
      expect([WALL, FLIER, GIANT].map((each) => match.figures(each))).toEqual(['100/2600', '100/2600', '3000/3000']);
    },
  },
  'chiefs-anvil': {
    'lets a new resonator attack': (card) => {
      const match = played(card, { south: { hand: [WEAK] } })
        .play(WEAK)
        .settle();
      expect(answering(match.activate(card), WEAK).attack(WEAK).settle().life('north')).toBe(3800);
    },
  },
  'ember-stone': { 'yields fire': yields('R') },
  'live-coal': {
    'yields fire': yields('R'),
    'burns as it enters': (card) => expect(lives(called(card))).toEqual([4000, 3900]),
  },
};
