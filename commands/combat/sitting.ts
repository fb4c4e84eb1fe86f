/** Finds the fight that a command is about, and the seat from which the user gives it. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import { GM_SEAT } from '../../src/engine/game.ts';
import { respelt } from '../../src/engine/loose-names.ts';
import { nearNamed } from '../../src/engine/near-names.ts';
import { combat } from '../../src/games/systotem/combat/game.ts';
import type { FighterView } from '../../src/games/systotem/combat/view.ts';
import { campaignHere, requireGm } from '../campaign/access.ts';
import { entryNamed, requireOutOfFight, usualCharacter } from '../campaign/characters.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';
import { matching, quoted } from '../kit/suggest.ts';
import {
  atSeat,
  deskOf,
  join,
  latestSitting,
  type PlayerSitting,
  refusedWithPlay,
  type Sitting,
} from '../match/sitting.ts';
import type { FightDesk } from './fight.ts';

export async function runningFight(context: Context, channelId?: string): Promise<Sitting | undefined> {
  const sitting = await latestSitting(context, channelId);
  return sitting?.match.gameId === combat.id && !sitting.match.result ? sitting : undefined;
}

/** For a sitting that `runningFight` found. */
export function fightDeskOf(sitting: PlayerSitting): FightDesk {
  return deskOf(sitting) as FightDesk;
}

export async function requireFight(context: Context): Promise<PlayerSitting> {
  const fight = await runningFight(context);
  if (!fight) return refuseForWantOfFight(context);
  const sitting = await join(context, fight);
  if (!sitting) throw refusedWithPlay(context.words, 'combat-refused-no-seat');
  return sitting;
}

export async function requireReferee(context: Context): Promise<{ sitting: PlayerSitting; campaign: Campaign }> {
  const campaign = await requireGm(context, (await runningFight(context))?.match.campaignId);
  return { sitting: atSeat(await requireFight(context), GM_SEAT), campaign };
}

/** At the seat of the fighter that is named, or else of the one that is most wanted. */
export async function requireFighter(context: Context, typed: string | undefined): Promise<PlayerSitting> {
  const sitting = await requireFight(context);
  const seated = typed ? atSeat(sitting, fighterNamed(sitting, typed).seat) : sitting;
  if (seated.seat === GM_SEAT) throw refusedWithPlay(context.words, 'combat-refused-name-a-fighter');
  return seated;
}

export function fighterNamed(sitting: PlayerSitting, asTyped: string): FighterView {
  const { context, words } = sitting;
  const { fighters } = fightDeskOf(sitting).view;
  const typed = respelt(fighters, asTyped);
  const namesOf = ({ name }: FighterView): string[] => [name];
  const isLikeAny = [matching, nearNamed].some((find) => find(fighters, namesOf, typed).length > 0);
  if (!isLikeAny) throw new Refused(words.markup('combat-refused-unknown-fighter', { typed: quoted(typed) }));
  return entryNamed(context, fighters, typed);
}

/** Someone whose character is fighting in another channel is sent there. */
async function refuseForWantOfFight(context: Context): Promise<never> {
  const campaign = await campaignHere(context);
  const character = campaign && (await usualCharacter(context, campaign));
  if (character) requireOutOfFight(context, character);
  throw new Refused(context.words.markup('combat-refused-no-fight'));
}
