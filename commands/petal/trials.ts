/** What `longtable simulate` varies and counts in duels. */
import { petalContent } from '../../src/content/petal.ts';
import { isSide } from '../../src/games/petal/board.ts';
import type { PetalTypes } from '../../src/games/petal/types.ts';
import type { GameModule } from '../match/game-module.ts';

export const trials: GameModule<PetalTypes>['trials'] = {
  // Each duellist takes both seats' players in turn.
  optionsFor(number) {
    const { duellists } = petalContent();
    return { duellist: duellists[Math.floor(number / 2) % duellists.length]?.id ?? '' };
  },
  fielded({ fighters }, seat) {
    if (!isSide(seat)) return [];
    const { weapon, npc, specialsTried } = fighters[seat];
    const bearer = `${weapon.id}, ${npc ? 'NPC' : 'player'}`;
    return specialsTried > 0 ? [bearer, `${bearer}, chose the special attack`] : [bearer];
  },
};
