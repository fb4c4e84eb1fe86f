import { capsuleModule } from './capsule/module.ts';
import type { GameModule } from './match/game-module.ts';

/** The one place where a game is registered. */
export const GAMES: readonly GameModule[] = [capsuleModule];

export function gameNamed(id: string | undefined): GameModule | undefined {
  return GAMES.find(({ game }) => game.id === id);
}
