/** Who is awaited, and the ordinary moves. A move is listed if the checks that judge it have nothing against it. */
import { type Actor, type Awaited, GM_SEAT } from '../../../engine/game.ts';
import { weaponsOf } from '../figures.ts';
import type { Action, Answer, Deed } from './actions.ts';
import { ableEnemies, fighterAt } from './fighter.ts';
import { whyNotActNow, whyNotAnswer, whyNotDeed } from './objections.ts';
import type { Fighter, State } from './state.ts';
import type { Question } from './view.ts';

const PLAIN_DEEDS: Deed[] = [{ type: 'hold' }, { type: 'concentrate' }, { type: 'pass' }];

const ANSWERS: Answer[] = [
  { type: 'defend', defence: 'passive', counter: false },
  { type: 'defend', defence: 'active', counter: false },
  { type: 'defend', defence: 'passive', counter: true },
  { type: 'defend', defence: 'active', counter: true },
  { type: 'resist', spend: true },
  { type: 'resist', spend: false },
];

/** The GM has no harmless action, or a fight could run by itself from deadline to deadline. */
export function waitingOn({ phase, asked }: State): Awaited<Action>[] {
  if (phase === 'paused') return [{ seat: GM_SEAT }];
  return asked.map(({ seat, question }) => ({ seat, harmless: harmlessAnswer(question) }));
}

export function harmlessAnswer({ kind }: Question): Deed | Answer {
  if (kind === 'defend') return { type: 'defend', defence: 'passive', counter: false };
  return kind === 'resist' ? { type: 'resist', spend: true } : { type: 'pass' };
}

export function legalActions(state: State, actor: Actor): Action[] {
  if (actor.kind === 'gm' && state.phase === 'paused') {
    return state.pause === 'nobody-left' ? [{ type: 'end' }] : [{ type: 'next' }, { type: 'end' }];
  }
  const fighter = actor.kind === 'seat' ? fighterAt(state, actor.seat) : undefined;
  if (!fighter || state.phase === 'over') return [];
  if (!whyNotActNow(state, fighter)) return deedsOf(state, fighter);
  return ANSWERS.filter((answer) => !whyNotAnswer(state, fighter, answer));
}

function deedsOf(state: State, fighter: Fighter): Deed[] {
  const attacks = weaponsOf(fighter.sheet, state.rulebook).flatMap(({ id }) =>
    ableEnemies(state, fighter).map(({ seat }): Deed => ({ type: 'attack', weapon: id, target: seat })),
  );
  return [...attacks, ...PLAIN_DEEDS.filter((deed) => !whyNotDeed(state, fighter, deed))];
}
