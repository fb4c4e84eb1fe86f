import { expect } from 'vitest';
import { drains, flies, strikesFirst, yields } from './keywords.ts';
import {
  answering,
  called,
  can,
  established,
  GIANT,
  holding,
  judged,
  lives,
  ours,
  PURGE,
  played,
  plus,
  SLAY,
  WALL,
  WEAK,
} from './support.ts';

export const LIGHT = {
  'abbess-ilvane': {
    'gains life by Judgment, and flies': (card) => {
      const match = judged(card);
      expect(lives(match)).toEqual([4300, 4000]);
      expect(match.the(card).now.keywords).toContain('flying');
    },
    'keeps Judgment when destroyed': (card) => {
      const match = answering(judged(card, { south: { hand: [SLAY] } }).play(SLAY), card);
      expect(match.the(card).zone).toBe('ruler');
      expect(can(match.nextTurn().nextTurn(), { type: 'judgment' })).toBe(true);
    },
  },
  'lamp-acolyte': { 'gains life as it enters': (card) => expect(lives(played(card))).toEqual([4200, 4000]) },
  'chapel-dove': { flies },
  'gate-pikeman': { strikesFirst },
  'hospice-knight': { drains },
  'banner-captain': {
    'strengthens its other Humans alone': (card) => {
      const human = ours('gate-pikeman');
      const match = played(card, { south: { field: [human, WEAK] }, north: { field: [human] } });
      expect(match.figures(human, 'south')).toBe(plus(human, 200, 200));
      expect([match.figures(human, 'north'), match.figures(WEAK), match.figures(card)]).toEqual(
        [human, WEAK, card].map((each) => plus(each)),
      );
    },
  },
  'belfry-griffin': { flies },
  'marble-warden': {
    'cannot be destroyed': (card) => {
      const match = played(card, { south: { hand: [PURGE], field: [WEAK] } });
      expect(match.play(PURGE).settle().zone('south', 'field')).toEqual([card.id]);
    },
  },
  'noon-seraph': { flies, drains },
  'morning-shield': {
    'strengthens a resonator for the turn': (card) => {
      const match = holding(card, { south: { field: [WEAK] } });
      answering(match.play(card), WEAK);
      expect(match.figures(WEAK)).toBe('400/700');
      expect(match.nextTurn().figures(WEAK)).toBe('100/100');
    },
  },
  'searing-verdict': {
    'removes an attacker from the game': (card) => {
      const match = holding(card, { north: { field: [GIANT] } });
      expect(can(match, match.playing(card))).toBe(false);
      answering(match.nextTurn().attack(GIANT).play(card), GIANT);
      expect([match.zone('north', 'removed'), match.life('south')]).toEqual([[GIANT.id], 4000]);
    },
  },
  'ring-the-bells': {
    'makes two Humans': (card) => {
      const tokens = played(card)
        .view()
        .field.filter(({ now }) => now.races.includes('Human'));
      expect(tokens.map(({ seat, now }) => `${seat} ${plus(now)}`)).toEqual(['south 400/400', 'south 400/400']);
    },
  },
  'borrowed-wings': {
    'lifts its host over a wall': (card) => {
      const match = established(card, { south: { field: [WEAK] }, north: { field: [WALL] } }, WEAK);
      expect(match.figures(WEAK)).toBe('400/400');
      expect(match.attack(WEAK).waiting).toBe('south main');
      expect(match.life('north')).toBe(3600);
    },
  },
  'dawn-stone': { 'yields light': yields('W') },
  'sunwell-opal': {
    'yields light': yields('W'),
    'gains life as it enters': (card) => expect(lives(called(card))).toEqual([4200, 4000]),
  },
};
