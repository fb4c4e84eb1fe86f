/** What one user can do in one channel at this moment, the most pressing thing first. */
import { type Campaign, isGm, memberOf } from '../../src/campaign/campaign.ts';
import type { Table } from '../../src/table/table.ts';
import type { Markup } from '../../src/text/markup.ts';
import { campaignHere } from '../campaign/access.ts';
import { inviteButton, joinButton } from '../campaign/controls.ts';
import { playButton, rulesButton } from '../controls.ts';
import type { Context } from '../kit/context.ts';
import type { Button } from '../kit/message.ts';
import { isOpenTo } from '../match/challenge.ts';
import { awaitedElsewhere } from '../match/play.ts';
import { mentionsOf } from '../match/position.ts';
import { challengeButtons, join, latestSitting, type Sitting, titleOf } from '../match/sitting.ts';
import { newCharacterButton } from '../sheet/controls.ts';

interface Advice {
  lines: Markup[];
  buttons: Button[];
}

const STEP_BUTTONS: Partial<Record<string, typeof joinButton>> = {
  stranger: joinButton,
  'no-character': newCharacterButton,
  'no-players': inviteButton,
};

export async function hereAndNow(context: Context): Promise<Advice> {
  if (!context.serverId) return { lines: [context.words.markup('help-now-direct')], buttons: [] };
  const table = await context.table();
  const sitting = await latestSitting(context);
  const { lines, buttons } = await (sitting && !sitting.match.result
    ? inMatch(context, sitting)
    : outsideMatch(context, table));
  return { lines: [...lines, ...(await awaitedElsewhere(context, table))], buttons };
}

async function inMatch(context: Context, sitting: Sitting): Promise<Advice> {
  const { user, words } = context;
  const { match, module } = sitting;
  const isAwaited = match.usersAt(match.awaited).includes(user.userId);
  const role = (await join(context, sitting)) && (isAwaited ? 'awaited' : 'waiting');
  const values = { game: titleOf(module, words), players: mentionsOf(sitting, match.awaited, words) };
  return {
    lines: [words.markup(`help-now-${role ?? 'watching'}`, values)],
    buttons: [playButton(words), rulesButton(match.gameId, words)],
  };
}

async function outsideMatch(context: Context, table: Table): Promise<Advice> {
  const { user, words } = context;
  const say = (text: string, ...buttons: Button[]): Advice => ({ lines: [words.markup(`help-now-${text}`)], buttons });
  if (Object.values(table.waits).flat().includes(user.userId)) return say('called', playButton(words));
  if (table.challenges.some((challenge) => isOpenTo(challenge, user.userId)))
    return say('challenged', playButton(words));

  const campaign = await campaignHere(context);
  if (!campaign) return say('free', ...challengeButtons(words));
  const step = nextStep(campaign, table, user.userId);
  const button = STEP_BUTTONS[step]?.(campaign.id, words);
  return { lines: [words.markup(`help-now-${step}`, { campaign: campaign.name })], buttons: button ? [button] : [] };
}

function nextStep(campaign: Campaign, { sceneId }: Table, userId: string): string {
  if (!memberOf(campaign, userId)) return 'stranger';
  if (!isGm(campaign, userId))
    return campaign.roster.some(({ ownerId }) => ownerId === userId) ? 'player' : 'no-character';
  if (campaign.players.length === 0) return 'no-players';
  return sceneId === undefined ? 'no-scene' : 'gm';
}
