import type { Refusal } from '../../src/engine/game.ts';
import type { ActionOf } from '../../src/games/will/actions.ts';
import { preview } from '../../src/games/will/preview.ts';
import type { WillDesk } from './desk.ts';

export type Play = ActionOf<'play' | 'activate' | 'judgment'>;

/** Why a play could not be made now, if it could not. */
export function refusalOf({ view }: WillDesk, play: Play): Refusal | undefined {
  const outcome = preview(view, play);
  return outcome.ok ? undefined : outcome;
}
