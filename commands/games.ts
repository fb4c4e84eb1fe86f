import { capsuleModule } from './capsule/module.ts';
import { combatModule } from './combat/module.ts';
import { kiumbiModule } from './kiumbi/module.ts';
import type { GameModule, MatchModule } from './match/game-module.ts';
import { petalModule } from './petal/module.ts';
import { willModule } from './will/module.ts';

/** The games that two people can challenge each other to. This is the one place where one is registered. */
export const GAMES: readonly GameModule[] = [capsuleModule, petalModule, kiumbiModule, willModule];

/** All that can be played as a match, with what a GM starts and referees. */
export const MATCH_MODULES: readonly MatchModule[] = [...GAMES, combatModule];

export function gameNamed(id: string | undefined): GameModule | undefined {
  return GAMES.find(({ game }) => game.id === id);
}

export function moduleNamed(id: string | undefined): MatchModule | undefined {
  return MATCH_MODULES.find(({ game }) => game.id === id);
}
