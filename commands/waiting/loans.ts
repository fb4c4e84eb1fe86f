/** A character is played by someone else while its owner is away. */
import {
  type Campaign,
  isGm,
  type Loan,
  memberOf,
  type RosterEntry,
  saveCampaign,
} from '../../src/campaign/campaign.ts';
import { chooseCharacter, likeliestCharacter } from '../../src/campaign/characters.ts';
import { isInCast, type Scene } from '../../src/campaign/scenes.ts';
import type { Player } from '../../src/table/schemas.ts';
import { type Markup, userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import type { Context } from '../kit/context.ts';
import { enlist } from './absence.ts';
import { announceIn } from './announce.ts';
import { calling, handOver, recastAll, scenesWith } from './handover.ts';

/** Undefined also if the character has been given away since. */
export function loanOf({ loans }: Campaign, { id, ownerId }: RosterEntry): Loan | undefined {
  return loans.find(({ characterId, borrowerId }) => characterId === id && borrowerId === ownerId);
}

/** The scenes that a loan would bring the borrower into. */
export async function scenesOpenedBy(
  context: Context,
  campaign: Campaign,
  lenderId: string,
  borrowerId: string,
): Promise<Scene[]> {
  if (isGm(campaign, borrowerId)) return [];
  return (await scenesWith(context, campaign, lenderId)).filter((scene) => !isInCast(scene, borrowerId));
}

/** The borrower joins the lender's scenes. Gives warnings about those that they cannot read. */
export async function lend(
  context: Context,
  campaign: Campaign,
  { characterId, lenderId, to }: { characterId: number; lenderId: string; to: Player },
): Promise<Markup[]> {
  const { transaction } = context;
  const { userId } = to;
  // Their own character stays the one that they play when they name none.
  const own = campaign.roster.filter(({ ownerId }) => ownerId === userId);
  const usual = likeliestCharacter(campaign, own, { userId, channelIds: [], present: [] });
  if (usual) chooseCharacter(transaction, campaign, { userId, characterId: usual.id });

  const scenes = await scenesOpenedBy(context, campaign, lenderId, userId);
  const loan = { characterId, lenderId, borrowerId: userId, sceneIds: scenes.map(({ id }) => id) };
  campaign.loans = [...campaign.loans.filter((other) => other.characterId !== characterId), loan];
  saveCampaign(transaction, campaign);
  await enlist(context, lenderId);
  await handOver(context, campaign, { fromId: lenderId, to, characterId });
  return recastAll(context, scenes, { joining: to });
}

/** Gives characters back, and says so. */
export async function endLoans(context: Context, campaign: Campaign, isEnded: (loan: Loan) => boolean): Promise<void> {
  for (const loan of campaign.loans.filter(isEnded)) {
    const entry = campaign.roster.find(({ id }) => id === loan.characterId);
    const isOut = entry && loanOf(campaign, entry);
    const values = { name: entry?.name ?? '', player: userMention(loan.lenderId) };
    if (isOut) announceIn(context, campaign, { lines: [wordsIn(campaign.language).markup('loan-ended', values)] });
    await calling(context, campaign, loan.lenderId, () => takeBack(context, campaign, loan));
  }
}

export async function takeBack(context: Context, campaign: Campaign, loan: Loan): Promise<void> {
  const { characterId, lenderId, borrowerId, sceneIds } = loan;
  campaign.loans = campaign.loans.filter((other) => other !== loan);
  saveCampaign(context.transaction, campaign);
  const lender = memberOf(campaign, lenderId);
  if (lender) await handOver(context, campaign, { fromId: borrowerId, to: lender, characterId });

  // If they still play another borrowed character, they stay in its scenes until that goes back too.
  const other = campaign.loans.find((each) => each.borrowerId === borrowerId && each.lenderId === lenderId);
  if (other) return void other.sceneIds.push(...sceneIds);
  const joined = (await scenesWith(context, campaign, borrowerId)).filter(({ id }) => sceneIds.includes(id));
  await recastAll(context, joined, { leaving: borrowerId });
}
