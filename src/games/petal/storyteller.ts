/** What only the Storyteller does (P3, P8, P9, P17). */
import type { ActionOf, Change, Figure } from './actions.ts';
import { type Fighter, TRACK_STEPS } from './board.ts';
import { announce, type Draft, finish } from './draft.ts';
import { BOUNDS, change } from './effects.ts';
import { reveal } from './powers.ts';
import { type Objection, refusal } from './refusals.ts';
import { LAP } from './ribbon.ts';

export function preside(draft: Draft, action: ActionOf<'reveal' | 'rule' | 'adjust' | 'end'>): Objection {
  const { text } = action;
  switch (action.type) {
    case 'reveal':
      return reveal(draft, action.side, text);
    case 'rule':
      return rule(draft, action);
    case 'adjust':
      announce(draft, { type: 'adjusted', text });
      return adjust(draft, action.change);
    case 'end':
      finish(draft, { winners: action.winner ? [action.winner] : [], reason: 'ended' }, text);
      return undefined;
  }
}

export function moveOn(draft: Draft, by: 'gm' | 'clock'): Objection {
  if (!draft.state.window) return refusal('no-window', {});
  draft.state.window = null;
  announce(draft, { type: 'moved-on', by });
  return undefined;
}

/** A duellist moves a lap at most at a time. A death is no adjustment: she ends the duel instead. */
export function rangeOf(fighter: Fighter, figure: Figure): [least: number, most: number] {
  if (figure === 'spent') return [Math.max(0, fighter.spent - LAP), fighter.spent + LAP];
  return figure === 'wounds' ? [0, TRACK_STEPS - 1] : BOUNDS[figure];
}

function rule(draft: Draft, { question: number, change, text }: ActionOf<'rule'>): Objection {
  const { state } = draft;
  const question = state.questions.find((each) => each.number === number);
  if (!question) return refusal('no-such-question', {});
  state.questions = state.questions.filter((each) => each !== question);
  announce(draft, { type: 'ruled', question, changes: change !== undefined, text });
  return change && adjust(draft, change);
}

function adjust(draft: Draft, { side, figure, by }: Change): Objection {
  const fighter = draft.state.fighters[side];
  const [least, most] = rangeOf(fighter, figure);
  const wanted = fighter[figure] + by;
  if (wanted < least || wanted > most) return refusal('out-of-range', { least, most });
  change(draft, side, figure, by);
  return undefined;
}
