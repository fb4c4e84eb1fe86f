/** Answering the decision that the match waits for. */
import type { ActionOf } from './actions.ts';
import { defaultPicks } from './defaults.ts';
import { attach } from './effects/deeds.ts';
import { moveCards } from './effects/moves.ts';
import { resolve } from './effects/resolution.ts';
import { hostless, orderTriggers } from './flow/processes.ts';
import type { Decision, Piece } from './parts.ts';
import { announce } from './playing/announcing.ts';
import { type Objection, refusal } from './refusals.ts';
import { chosenCards, type Run } from './run.ts';
import { mulligan } from './set-up.ts';

export function decide(
  run: Run,
  decision: Decision,
  action: ActionOf<'choose' | 'done' | 'choose-all' | 'default'>,
): Objection {
  const { options, min, max } = decision;
  let { picked } = decision;
  if (action.type === 'choose') picked = [...picked, action.option];
  if (action.type === 'choose-all') picked = action.options;
  if (action.type === 'default') picked = defaultPicks(run.state, decision);
  if (picked.some((index, place) => !options[index] || picked.indexOf(index) < place))
    return refusal('no-such-option', {});
  if (picked.length > max || (action.type !== 'choose' && picked.length < min))
    return refusal('wrong-count', { min, max });

  if (action.type === 'choose' && picked.length < max) run.state.decision = { ...decision, picked };
  else close(run, { ...decision, picked });
  return undefined;
}

function close(run: Run, { seat, kind, options, picked }: Decision): void {
  const { state } = run;
  const answer = picked.flatMap((index) => options[index] ?? []);
  state.decision = null;
  if (kind === 'mulligan') mulligan(run, seat, chosenCards(answer));
  else if (kind === 'hand-limit') moveCards(run, chosenCards(answer), { to: 'graveyard', cause: 'discarded' });
  else if (kind === 'triggers') orderTriggers(run, picked);
  else if (kind === 'host') for (const host of chosenCards(answer)) attach(run, hostless(state) as Piece, host);
  else if (state.announcing) announce(run, answer);
  else resolve(run, answer);
}
