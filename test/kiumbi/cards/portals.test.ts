import { describe, expect } from 'vitest';
import { battle, pool } from '../rules/battle.ts';
import { itPlaysEach } from './each.ts';

/** South, at 10 life, plays the card, summons a 4/2 onto it, and ends the round. */
const standingOn = (card) =>
  battle({ south: { life: 10, hand: ['k4-2'], portalCards: [card, 'war-totem'] } })
    .cover(card, 'south', 1)
    .summon('k4-2', 1)
    .attack();
/** After the first round, the opponent's, and South's next. */
const inThreeRounds = (game, read) => [read(game), read(game.pass()), read(game.pass())];

describe('portal cards', () => {
  itPlaysEach(pool.portals, {
    'war-totem': (id) => expect(standingOn(id).figures('south', 1)).toBe('4/4'),
    'stone-circle': (id) => expect(standingOn(id).figures('south', 1)).toBe('6/2'),
    'moon-gate': (id) => expect(standingOn(id).figures('south', 1)).toBe('5/3'),
    'ember-vent': (id) => expect(inThreeRounds(standingOn(id), ({ north }) => north.life)).toEqual([15, 15, 14]),
    'healing-well': (id) => expect(inThreeRounds(standingOn(id), ({ south }) => south.life)).toEqual([11, 11, 12]),
    'spike-pit'(id) {
      const hurts = inThreeRounds(standingOn(id), (game) => game.events('hurt').map(({ life }) => life));
      expect(hurts).toEqual([[1], [], []]);
    },
    quicksand(id) {
      const game = standingOn(id).pass();
      expect(game.legal('attack')).toEqual([{ type: 'attack', slots: [] }]);
      expect(game.pass(2).legal('attack')).toContainEqual({ type: 'attack', slots: [1] });
    },
    'blood-toll': (id) => expect(inThreeRounds(standingOn(id), ({ south }) => south.life)).toEqual([8, 8, 8]),
  });
});
