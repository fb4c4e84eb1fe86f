import { expect } from 'vitest';
import { DONE, FILLER, position } from '../rules/position.ts';
import { answers, flies, yields } from './keywords.ts';
import {
  answering,
  called,
  can,
  established,
  GIANT,
  judged,
  PURGE,
  played,
  SLAY,
  WALL,
  WEAK,
  willFor,
} from './support.ts';

export const WATER = {
  'tide-reader-nerisse': {
    'draws once a turn': (ruler) => {
      const match = position({ south: { ruler, will: 'UU4', deck: [WEAK] } })
        .activate(ruler)
        .settle();
      expect(match.zone('south', 'hand')).toEqual([WEAK.id]);
      expect(can(match, match.activating(ruler))).toBe(false);
    },
    'sends a resonator back as she enters': (card) =>
      expect(judged(card, { north: { field: [GIANT] } }, GIANT).zone('north', 'hand')).toEqual([GIANT.id]),
  },
  'rockpool-crab': {
    'draws when it dies': (card) => {
      const match = played(card, { south: { hand: [PURGE], deck: [WEAK] } });
      expect(match.play(PURGE).settle().zone('south', 'hand')).toEqual([WEAK.id]);
    },
  },
  'pearl-diver': {
    'draws as it enters': (card) =>
      expect(played(card, { south: { deck: [WEAK] } }).zone('south', 'hand')).toEqual([WEAK.id]),
  },
  'mist-heron': { flies },
  'undertow-siren': {
    'holds a resonator down through one Recovery': (card) => {
      const match = played(card, { north: { field: [GIANT] } }, GIANT);
      expect(match.nextTurn().the(GIANT).rested).toBe(true);
      expect(match.nextTurn().nextTurn().the(GIANT).rested).toBe(false);
    },
  },
  'glass-eel': {
    'cannot be blocked': (card) =>
      expect(
        established(card, { north: { field: [WALL] } })
          .attack(card)
          .life('north'),
      ).toBe(4000 - card.atk),
  },
  'reef-lurker': {
    'enters during the opposing turn': (card) =>
      expect(answers(card, willFor(card.cost)).settle().zone('north', 'field')).toEqual([card.id]),
  },
  'trench-serpent': {
    'is out of reach of opposing chants': (card) => {
      const match = played(card, { south: { field: [WEAK, WALL] }, north: { hand: [SLAY] } }).nextTurn();
      expect(match.play(SLAY).options).toEqual([WEAK.id, WALL.id]);
    },
  },
  'ebb-away': {
    'sends a resonator back': (card) =>
      expect(played(card, { north: { field: [GIANT] } }, GIANT).zone('north', 'hand')).toEqual([GIANT.id]),
  },
  'drowned-word': {
    'cancels a card': (card) => {
      const match = answering(answers(card, willFor(card.cost)), { id: 'bait' });
      expect([match.zone('south', 'field'), match.zone('south', 'graveyard')]).toEqual([[], ['bait']]);
    },
  },
  'sound-the-depths': {
    'takes two of three, and once more from the graveyard': (card) => {
      const match = played(card, { south: { will: 'UUUUUU', deck: [WEAK, WALL, GIANT] } }, GIANT, WEAK);
      expect(match.zone('south', 'hand').toSorted()).toEqual([WEAK.id, GIANT.id]);
      expect(match.zone('south', 'deck').at(-1)).toBe(WALL.id);
      answering(match.play(card), FILLER, FILLER);
      expect([match.zone('south', 'hand').length, match.zone('south', 'removed')]).toEqual([4, [card.id]]);
    },
  },
  'rime-shackles': {
    'keeps its host from blocking and attacking': (card) => {
      const match = played(card, { south: { field: [WEAK] }, north: { field: [GIANT] } }, GIANT);
      expect(match.attack(WEAK).life('north')).toBe(3900);
      expect(can(match.nextTurn(), match.attacking(GIANT))).toBe(false);
    },
  },
  'pilots-astrolabe': {
    'lifts a resonator over a wall': (card) => {
      const match = established(card, { south: { field: [WEAK] }, north: { field: [WALL] } });
      expect(answering(match.activate(card), WEAK).attack(WEAK).life('north')).toBe(3800);
    },
  },
  'tide-stone': { 'yields water': yields('U') },
  'scrying-pearl': {
    'yields water': yields('U'),
    'may put the top card under the deck': (card) => {
      const deckAfter = (choice) => called(card, { south: { deck: [WEAK] } }, choice).zone('south', 'deck');
      expect([deckAfter(WEAK).at(-1), deckAfter(DONE)[0]]).toEqual([WEAK.id, WEAK.id]);
    },
  },
};
