/** `/sheet use`: which character someone plays in this channel, and claiming a free one. */
import { type Campaign, isGm, type RosterEntry } from '../../src/campaign/campaign.ts';
import { chooseCharacter, saveCharacter } from '../../src/campaign/characters.ts';
import { requireControl, requireOutOfFight } from '../campaign/characters.ts';
import type { Context } from '../kit/context.ts';
import type { Reply } from '../kit/message.ts';
import { type Choosing, choosingCommand } from './choose.ts';
import { forgetChoicesOf, takeUp } from './playing.ts';
import { told } from './report.ts';
import { joinIfNew, requireRoomWith, type Subject } from './rights.ts';

export const using: Choosing = { purpose: 'use', among: usable, open: use };

export const useCommand = choosingCommand(using);

function usable({ user }: Context, campaign: Campaign): RosterEntry[] {
  const isAny = isGm(campaign, user.userId);
  return campaign.roster.filter(({ npc, ownerId }) => isAny || (ownerId ? ownerId === user.userId : !npc));
}

async function use(context: Context, subject: Subject): Promise<Reply> {
  const { user, words, transaction, channelIds } = context;
  const { campaign, character } = subject;
  const { id, ownerId, sheet } = character;
  const isFree = !ownerId && !sheet.npc;
  if (isFree) claim(context, subject);
  else requireControl(context, campaign, character);
  chooseCharacter(transaction, campaign, { userId: user.userId, characterId: id, channelId: channelIds[0] });
  const line = words.markup(isFree ? 'sheet-claimed' : 'sheet-playing', { name: sheet.name });
  return { to: 'panel', message: { lines: [line] } };
}

function claim(context: Context, { campaign, character }: Subject): void {
  const { user, transaction, channelIds } = context;
  requireOutOfFight(context, character);
  requireRoomWith(context, campaign, user.userId);
  joinIfNew(context, campaign);
  saveCharacter(transaction, campaign, { ...character, ownerId: user.userId });
  forgetChoicesOf(context, campaign, character.id);
  takeUp(context, campaign, character.id);
  context.post(channelIds[0], { lines: [told(context, campaign, 'claimed', { name: character.sheet.name })] });
}
