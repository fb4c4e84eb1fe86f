/** The top of a fight's public message: the round, and who is awaited for what. */
import type { Markup } from '../../src/text/markup.ts';
import { namesOf } from './describe.ts';
import { awaitedFighters, type FightStage } from './fight.ts';

export function call(stage: FightStage, players: Markup): Markup {
  const { view, words } = stage;
  const { round, pause } = view;
  if (pause) return words.markup('combat-call-paused', { players, when: roundText(stage), why: pauseText(stage) });
  const awaited = awaitedFighters(view);
  const question = awaited[0]?.awaited?.kind ?? 'act';
  return words.markup(`combat-call-${question}`, { round, players, names: namesOf(awaited, words) });
}

export function progress({ view, words }: FightStage): string {
  if (view.phase === 'over') return words.text('systotem-picture-over');
  if (view.phase !== 'declaring') return words.text(`combat-order-${view.order}`);
  const declared = view.fighters.filter(({ turn }) => turn === 'declared').length;
  return words.text('combat-progress-declaring', { declared, count: declared + awaitedFighters(view).length });
}

export function closing({ view, words }: FightStage): Markup {
  return words.markup('combat-closing', { rounds: view.round });
}

/** The round, and who it waits for, without calling on anyone. */
export function situation(stage: FightStage): Markup {
  const { view, words } = stage;
  const when = roundText(stage);
  if (view.pause) return words.markup('combat-situation.paused', { when, why: pauseText(stage) });
  return words.markup('combat-situation', { when, names: namesOf(awaitedFighters(view), words) });
}

function roundText({ view: { round, pause }, words }: FightStage): string {
  if (!pause) return words.text('combat-round', { round });
  return words.text(round > 0 ? 'combat-round.over' : 'combat-round.before', { round });
}

function pauseText({ view, words }: FightStage): string {
  return words.text(`combat-pause-${view.pause}`);
}
