/** What the rules would say to an action, worked out from a view, so that a panel offers nothing that they refuse. */
import { type Refusal, seated } from '../../src/engine/game.ts';
import type { Random } from '../../src/engine/random.ts';
import type { ActionOf, ManualStep } from '../../src/games/will/actions.ts';
import { will } from '../../src/games/will/game.ts';
import { preview } from '../../src/games/will/preview.ts';
import type { WillDesk } from './desk.ts';

export type Play = ActionOf<'play' | 'activate' | 'judgment'>;
export type StepJudge = (step: ManualStep) => Refusal | undefined;

/** No refusal depends on hidden cards, so any guess at them will do. */
const ANY: Random = { below: () => 0 };

/** Why a play could not be made now, if it could not. */
export function refusalOf({ view }: WillDesk, play: Play): Refusal | undefined {
  const outcome = preview(view, play);
  return outcome.ok ? undefined : outcome;
}

export function judgeOfSteps({ view, seat }: WillDesk): StepJudge {
  const guessed = will.guess(view, ANY);
  return (step) => {
    const outcome = will.apply(guessed, seated(seat), { type: 'manual', step }, ANY);
    return outcome.ok ? undefined : outcome;
  };
}
