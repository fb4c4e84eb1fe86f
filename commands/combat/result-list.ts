/** The numbered results of a channel's latest fight, for `/rolls`. */
import { combat } from '../../src/games/systotem/combat/game.ts';
import type { Markup } from '../../src/text/markup.ts';
import type { Context } from '../kit/context.ts';
import { join, latestSitting, stageOf } from '../match/sitting.ts';
import type { FightStage } from './fight.ts';
import { briefResultText } from './result-text.ts';

export interface ListedResult {
  number: number;
  line: Markup;
}

/** Those that the fight still keeps, as this user may see them. With `userId`, only those of that user's fighters. */
export async function fightResults(context: Context, userId: string | undefined): Promise<ListedResult[]> {
  const sitting = await latestSitting(context);
  if (sitting?.match.gameId !== combat.id) return [];
  const stage = stageOf(sitting, context.words, (await join(context, sitting))?.viewer) as FightStage;
  const seats = userId === undefined ? undefined : sitting.match.seatsOf(userId);
  return (stage.view.results ?? stage.view.publicResults)
    .filter(({ who }) => seats?.includes(who.seat) ?? true)
    .map((report) => ({ number: report.number, line: briefResultText(stage, report) }));
}
