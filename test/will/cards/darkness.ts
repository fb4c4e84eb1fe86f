import { expect } from 'vitest';
import { position } from '../rules/position.ts';
import { drains, flies, yields } from './keywords.ts';
import { called, established, GIANT, judged, lives, PURGE, played, plus, WALL, WEAK } from './support.ts';

const purged = (card) =>
  played(card, { south: { hand: [PURGE] } })
    .play(PURGE)
    .settle();

export const DARKNESS = {
  'sexton-morvane': {
    'takes life once a turn for his dead': (ruler) => {
      const match = position({ south: { ruler, field: [WEAK, WALL], hand: [PURGE] } });
      expect(lives(match.play(PURGE).settle())).toEqual([4000, 3900]);
    },
    'brings back a resonator as he enters, and kills what he hurts': (card) => {
      const match = judged(card, { south: { graveyard: [WEAK] }, north: { field: [WALL] } }, WEAK);
      expect(match.zone('south', 'hand')).toEqual([WEAK.id]);
      expect(match.nextTurn().nextTurn().attack(card).block(WALL).settle().zone('north', 'field')).toEqual([]);
    },
  },
  'crypt-rat': { 'takes life when it dies': (card) => expect(lives(purged(card))).toEqual([4000, 3800]) },
  'marsh-adder': {
    'kills what it hurts': (card) => {
      const match = established(card, { north: { field: [WALL] } })
        .attack(card)
        .block(WALL)
        .settle();
      expect([match.zone('south', 'field'), match.zone('north', 'field')]).toEqual([[card.id], []]);
    },
  },
  'rattling-guard': {
    'leaves a token when it dies': (card) => {
      const undead = purged(card)
        .view()
        .field.filter(({ now }) => now.races.includes('Undead'));
      expect(undead.map(({ now }) => plus(now))).toEqual(['200/200']);
    },
  },
  'velvet-bat': { flies, drains },
  'whisper-thief': {
    'makes the opponent discard': (card) => {
      const match = played(card, { north: { hand: [WEAK, WEAK] } });
      expect([match.zone('north', 'hand'), match.zone('north', 'graveyard')]).toEqual([[WEAK.id], [WEAK.id]]);
    },
  },
  'barrow-knight': {
    'destroys a resonator only if awakened': (card) => {
      const sides = { south: { will: 'BBB3' }, north: { field: [GIANT] } };
      expect(played(card, sides, false).zone('north', 'field')).toEqual([GIANT.id]);
      expect(played(card, sides, true, GIANT).zone('north', 'field')).toEqual([]);
    },
  },
  'pale-countess': {
    'makes the opponent give up a resonator of their choice': (card) => {
      const match = played(card, { north: { field: [GIANT, WEAK] } });
      expect(match.awaited).toBe('north');
      expect(match.choose(WEAK).zone('north', 'field')).toEqual([GIANT.id]);
    },
    flies: (card) => expect(played(card).the(card).now.keywords).toEqual(['flying']),
  },
  'creeping-rot': {
    'weakens for the turn': (card) => {
      const match = played(card, { north: { field: [GIANT] } }, GIANT);
      expect([match.figures(GIANT), match.nextTurn().figures(GIANT)]).toEqual(['2600/2600', '3000/3000']);
    },
  },
  'snuff-the-candle': {
    'destroys a resonator': (card) =>
      expect(played(card, { north: { field: [GIANT] } }, GIANT).zone('north', 'graveyard')).toEqual([GIANT.id]),
  },
  'red-tithe': { 'drains 500': (card) => expect(lives(played(card, {}, 'north'))).toEqual([4500, 3500]) },
  'empty-grave': {
    'raises a resonator': (card) =>
      expect(played(card, { south: { graveyard: [GIANT] } }, GIANT).zone('south', 'field')).toEqual([GIANT.id]),
  },
  'bone-chalice': {
    'trades life for a card': (card) => {
      const match = played(card, { south: { will: 'BB', deck: [WEAK] } })
        .activate(card)
        .settle();
      expect([match.life('south'), match.zone('south', 'hand')]).toEqual([3800, [WEAK.id]]);
    },
  },
  'dusk-stone': { 'yields darkness': yields('B') },
  'mourning-jet': {
    'yields darkness': yields('B'),
    'buries two cards as it enters': (card) =>
      expect(called(card, { south: { deck: [WEAK, WALL] } }).zone('south', 'graveyard')).toEqual([WEAK.id, WALL.id]),
  },
};
