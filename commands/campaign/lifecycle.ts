/** Making, showing and deleting a campaign. */
import {
  CAMPAIGN_LIMITS,
  type Campaign,
  createCampaign,
  deleteCampaign,
  isGm,
  memberOf,
  PURGE_CAMPAIGN,
} from '../../src/campaign/campaign.ts';
import { deleteCharacter } from '../../src/campaign/characters.ts';
import { deleteDesk } from '../../src/campaign/desk.ts';
import { deleteHeroes } from '../../src/campaign/heroes.ts';
import { deleteDuelling } from '../../src/campaign/petal.ts';
import { sceneIdsOf } from '../../src/campaign/scenes.ts';
import { deletePacks } from '../../src/packs/library.ts';
import { jobOf } from '../../src/table/jobs.ts';
import { channelMention, type Markup, md, userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Button, Refused } from '../kit/message.ts';
import { campaignName, requireCampaign, requireGm } from './access.ts';
import { claimChannel, gmChannelWarnings, linkableHere, permissionWarnings } from './channels.ts';
import { DELETE_CAMPAIGN, joinButton, settingsButton } from './controls.ts';
import { requireNoFight } from './fights.ts';
import { firstPanel } from './settings.ts';

export const createCommand: Command = {
  name: 'create',
  text: 'command-campaign-create',
  options: [{ name: 'name', text: 'option-campaign-name', type: 'text', required: true }],
  async run(context, given) {
    const { user, words, serverLanguage, transaction, channelIds } = context;
    const name = campaignName(given.text('name') ?? '', words);
    // Discord says English for every server that has not set a language, so then the GM's own is the better guess.
    const language = serverLanguage === 'en' ? words.language : serverLanguage;
    const campaign = await createCampaign(transaction, { name, language, gm: user });
    if (!campaign) throw new Refused(words.markup('campaign-too-many', { most: CAMPAIGN_LIMITS.perServer }));
    const channelId = linkableHere(context);
    await claimChannel(context, campaign, channelId);

    const shared = wordsIn(language);
    const announcement = shared.markup('campaign-announced', { gm: userMention(user.userId), campaign: name });
    context.post(channelIds[0], { lines: [announcement], rows: [[joinButton(campaign.id, shared)]] });
    const lines = [words.markup('campaign-created', { campaign: name }), ...permissionWarnings(context, channelId)];
    return { to: 'user', message: firstPanel(campaign, words, lines) };
  },
};

export const showCommand: Command = {
  name: 'show',
  text: 'command-campaign-show',
  options: [],
  async run(context) {
    const { user, words } = context;
    const campaign = await requireCampaign(context);
    const { id, gmChannelId } = campaign;
    const lines = summary(context, campaign);
    if (!isGm(campaign, user.userId)) {
      return { to: 'user', message: { lines, rows: [memberOf(campaign, user.userId) ? [] : [joinButton(id, words)]] } };
    }
    const channels = campaign.channelIds.filter((each) => each !== gmChannelId).map(channelMention);
    lines.push(
      words.markup(channels.length > 0 ? 'campaign-show-channels' : 'campaign-show-no-channels', {
        channels: words.markupList(channels),
      }),
      ...(gmChannelId ? [words.markup('campaign-show-gm-channel', { channel: channelMention(gmChannelId) })] : []),
      ...(await gmChannelWarnings(context, campaign)),
    );
    const settings = settingsButton(id, words);
    return { to: 'user', message: { lines, rows: [[settings]] } };
  },
};

export const deleteCommand: Command = {
  name: 'delete',
  text: 'command-campaign-delete',
  options: [],
  async run(context) {
    const { words } = context;
    const { id, name, roster } = await requireGm(context);
    const sure: Button = { id: DELETE_CAMPAIGN.id(id), label: words.text('campaign-button-delete'), style: 'danger' };
    const question = words.markup('campaign-delete-question', { campaign: name, count: roster.length });
    return { to: 'user', message: { lines: [question], rows: [[sure]] } };
  },
};

export const pressDelete = onPress(DELETE_CAMPAIGN, async (context, [id]) => {
  const { user } = context;
  const campaign = await requireGm(context, id);
  await requireNoFight(context, campaign);
  await dissolve(context, campaign);
  const line = wordsIn(campaign.language).markup('campaign-deleted', {
    by: userMention(user.userId),
    campaign: campaign.name,
  });
  return { to: 'channel', message: { lines: [line] } };
});

/** Deletes a campaign and all that is its own. */
export async function dissolve({ transaction, now }: Context, campaign: Campaign): Promise<void> {
  const { id, roster } = campaign;
  const deleted = {
    campaignId: id,
    characterIds: roster.map((entry) => entry.id),
    sceneIds: await sceneIdsOf(transaction, id),
  };
  for (const characterId of deleted.characterIds) deleteCharacter(transaction, campaign, characterId);
  deleteDesk(transaction, id);
  await deletePacks(transaction, id);
  await deleteHeroes(transaction, id);
  deleteDuelling(transaction, id);
  await deleteCampaign(transaction, campaign);
  transaction.schedule(jobOf(PURGE_CAMPAIGN, String(id), now, deleted), { take: true });
}

/** What anyone in the channel may know. */
function summary({ words }: Context, campaign: Campaign): Markup[] {
  const { name, gms, players, roster, language, paceHours } = campaign;
  const namesOf = (userId: string | undefined): string[] =>
    roster.filter(({ npc, ownerId }) => !npc && ownerId === userId).map((entry) => entry.name);
  const options = [
    wordsIn(language).text('language-name'),
    words.text('campaign-pace', { hours: paceHours }),
    words.text(`deadline-${campaign.deadline}.term`),
    ...(['dice', 'order', 'open', 'locked'] as const).map((each) => words.text(`campaign-${each}-${campaign[each]}`)),
  ];
  const free = namesOf(undefined);
  return [
    md`### ${name}`,
    md`-# ${options.join(' · ')}`,
    words.markup('campaign-show-gms', { people: words.markupList(gms.map(({ userId }) => userMention(userId))) }),
    words.markup(players.length > 0 ? 'campaign-show-players' : 'campaign-show-no-players'),
    ...players.map(({ userId }) => md`- ${userMention(userId)} ${words.list(namesOf(userId))}`),
    ...(free.length > 0 ? [words.markup('campaign-show-free', { names: words.list(free) })] : []),
  ];
}
