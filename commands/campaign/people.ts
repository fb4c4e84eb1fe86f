/** Who takes part in a campaign: inviting, joining, leaving, and naming GMs. */
import { CAMPAIGN_LIMITS, type Campaign, isGm, memberOf, saveCampaign } from '../../src/campaign/campaign.ts';
import { charactersIn, saveCharacter } from '../../src/campaign/characters.ts';
import { scenesOf } from '../../src/campaign/scenes.ts';
import { DELETED_USER } from '../../src/privacy/policy.ts';
import type { Player } from '../../src/table/schemas.ts';
import { channelMention, type Markup, userMention } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import type { Command, Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Given, Person } from '../kit/given.ts';
import { type Button, type Notice, Refused, type Reply } from '../kit/message.ts';
import { newCharacterButton } from '../sheet/controls.ts';
import { release, settleUp } from '../waiting/leaving.ts';
import { putRequest } from '../waiting/requests.ts';
import { onlyForGms, requireCampaign, requireGm } from './access.ts';
import { ADMIT, INVITE, JOIN } from './controls.ts';
import { handOverSeats } from './fights.ts';

const MOST_INVITED_AT_ONCE = 25;
const MOST_SCENES_NAMED = 10;
const who: Option = { name: 'who', text: 'option-campaign-who', type: 'user', required: true };

export const inviteCommand: Command = {
  name: 'invite',
  text: 'command-campaign-invite',
  options: [{ ...who, required: false }],
  run: async (context, given) => invite(context, await requireGm(context), Object.values(given.named.people)),
};

export const pressInvite = onPress(INVITE, async (context, [id], { given }) =>
  invite(context, await requireGm(context, id), Object.values(given.named.people)),
);

export const joinCommand: Command = {
  name: 'join',
  text: 'command-campaign-join',
  options: [],
  run: async (context) => join(context, await requireCampaign(context)),
};

export const pressJoin = onPress(JOIN, async (context, [id]) => join(context, await requireCampaign(context, id)));

export const pressAdmit = onPress(ADMIT, async (context, [id, userId, answer]) => {
  const campaign = await requireGm(context, id);
  const applicant = campaign.applicants.find((each) => each.userId === userId);
  if (!applicant) throw new Refused(context.words.markup('campaign-application-closed'));
  campaign.applicants = without(campaign.applicants, userId);
  saveCampaign(context.transaction, campaign);
  if (answer === 'yes') context.post(context.channelIds[0], await welcome(context, campaign, [applicant]));

  const values = { gm: userMention(context.user.userId), player: userMention(userId) };
  return { to: 'pressed', message: { lines: [said(campaign, answer === 'yes' ? 'admitted' : 'turned-down', values)] } };
});

export const leaveCommand: Command = {
  name: 'leave',
  text: 'command-campaign-leave',
  options: [],
  run: async (context) => dismiss(context, await requireCampaign(context), context.user.userId),
};

export const removeCommand: Command = {
  name: 'remove',
  text: 'command-campaign-remove',
  options: [who],
  run: async (context, given) => dismiss(context, await requireGm(context), personIn(context, given).userId),
};

/** A server manager may do this too, which rescues a campaign whose GM has left. It is always said in public. */
export const gmCommand: Command = {
  name: 'gm',
  text: 'command-campaign-gm',
  options: [
    { ...who, required: false },
    { name: 'remove', text: 'option-campaign-remove', type: 'flag' },
  ],
  async run(context, given) {
    const { user, words, isManager, transaction } = context;
    const campaign = await requireCampaign(context);
    if (!isManager && !isGm(campaign, user.userId)) throw onlyForGms(campaign, words);
    const player = personIn(context, given);
    const values = { player: userMention(player.userId), by: userMention(user.userId) };
    const isRemoved = given.flag('remove');
    if (isRemoved !== isGm(campaign, player.userId)) {
      throw refusal(words, campaign, isRemoved ? 'not-a-gm' : 'already-a-gm', values);
    }

    if (!memberOf(campaign, player.userId)) enrol(context, campaign, [player]);
    withdraw(words, campaign, player.userId);
    (isRemoved ? campaign.players : campaign.gms).push(player);
    saveCampaign(transaction, campaign);
    if (isRemoved) await handOverSeats(context, campaign, player.userId);
    else if (isGm(campaign, DELETED_USER.userId)) await takeOut(context, campaign, DELETED_USER.userId);
    return { to: 'channel', message: { lines: [said(campaign, isRemoved ? 'gm-removed' : 'gm-added', values)] } };
  },
};

async function invite(context: Context, campaign: Campaign, people: Person[]): Promise<Reply> {
  const { words } = context;
  if (people.length === 0) {
    const menu = {
      id: INVITE.id(campaign.id),
      placeholder: words.text('campaign-menu-invite'),
      most: MOST_INVITED_AT_ONCE,
    };
    const lines = [words.markup('campaign-invite-whom', { campaign: campaign.name })];
    return { to: 'user', message: { lines, rows: [{ ...menu, options: 'users' }] } };
  }
  const players = people.map((person) => asPlayer(person, words));
  const newcomers = players.filter(({ userId }) => !memberOf(campaign, userId));
  if (newcomers.length === 0) throw refusal(words, campaign, 'already-in', { people: mentions(players, words) });
  return { to: 'channel', message: await welcome(context, campaign, newcomers) };
}

async function join(context: Context, campaign: Campaign): Promise<Reply> {
  const { user, words, transaction } = context;
  if (memberOf(campaign, user.userId))
    throw refusal(words, campaign, 'already-in', { people: mentions([user], words) });
  if (campaign.open) return { to: 'channel', message: { ...(await welcome(context, campaign, [user])), pings: [] } };
  if (campaign.applicants.some(({ userId }) => userId === user.userId))
    throw refusal(words, campaign, 'already-applied');

  campaign.applicants = [...campaign.applicants, user].slice(-CAMPAIGN_LIMITS.people);
  saveCampaign(transaction, campaign);
  const pings = campaign.gms.map(({ userId }) => userId);
  const about = `${campaign.id}/${user.userId}`;
  await putRequest(context, pings, { kind: 'application', channelId: context.channelIds[0], about });
  const shared = wordsIn(campaign.language);
  const buttons: Button[] = [
    { id: ADMIT.id(campaign.id, user.userId, 'yes'), label: shared.text('campaign-button-admit'), style: 'success' },
    { id: ADMIT.id(campaign.id, user.userId, 'no'), label: shared.text('button-decline') },
  ];
  const line = said(campaign, 'application', { gms: mentions(campaign.gms, shared), player: userMention(user.userId) });
  return {
    to: 'channel',
    message: { lines: [line], pings, rows: [buttons] },
  };
}

async function dismiss(context: Context, campaign: Campaign, userId: string): Promise<Reply> {
  const values = { player: userMention(userId) };
  if (!memberOf(campaign, userId)) throw refusal(context.words, campaign, 'not-in', values);
  await takeOut(context, campaign, userId);
  return { to: 'channel', message: { lines: [said(campaign, 'left', values)] } };
}

/** Frees their characters, and ends all that waits on them. */
export async function takeOut(context: Context, campaign: Campaign, userId: string): Promise<void> {
  const { words, transaction } = context;
  await settleUp(context, campaign, userId);
  withdraw(words, campaign, userId);
  delete campaign.choices[userId];
  saveCampaign(transaction, campaign);
  for (const character of await charactersIn(
    transaction,
    campaign.roster.filter(({ ownerId }) => ownerId === userId),
  )) {
    saveCharacter(transaction, campaign, { ...character, ownerId: undefined });
  }
  await handOverSeats(context, campaign, userId);
  await release(context, campaign, userId);
}

/** Adds players to the campaign. */
export function enrol({ words, transaction }: Context, campaign: Campaign, newcomers: Player[]): void {
  if (campaign.gms.length + campaign.players.length + newcomers.length > CAMPAIGN_LIMITS.people) {
    throw refusal(words, campaign, 'full', { most: CAMPAIGN_LIMITS.people });
  }
  campaign.players.push(...newcomers);
  campaign.applicants = campaign.applicants.filter(({ userId }) => !memberOf(campaign, userId));
  saveCampaign(transaction, campaign);
}

async function welcome(context: Context, campaign: Campaign, newcomers: Player[]): Promise<Notice> {
  enrol(context, campaign, newcomers);
  const line = said(campaign, 'invited', { people: mentions(newcomers, wordsIn(campaign.language)) });
  const hasFree = campaign.roster.some(({ npc, ownerId }) => !npc && !ownerId);
  return {
    lines: [line, ...(hasFree ? [said(campaign, 'or-claim', {})] : []), ...(await scenesToJoin(context, campaign))],
    pings: newcomers.map(({ userId }) => userId),
    rows: [[newCharacterButton(campaign.id, wordsIn(campaign.language))]],
  };
}

/** A newcomer is in no cast, since the party may be split: the GM chooses where they come in. */
async function scenesToJoin({ transaction }: Context, { id, language }: Campaign): Promise<Markup[]> {
  const open = (await scenesOf(transaction, id)).filter(({ status, isPublic }) => isPublic && status !== 'closed');
  const words = wordsIn(language);
  const channels = words.markupList(open.slice(-MOST_SCENES_NAMED).map(({ channelId }) => channelMention(channelId)));
  return open.length > 0 ? [words.markup('scene-newcomers', { channels })] : [];
}

function withdraw(words: Words, campaign: Campaign, userId: string): void {
  campaign.players = without(campaign.players, userId);
  campaign.gms = without(campaign.gms, userId);
  if (campaign.gms.length === 0) throw refusal(words, campaign, 'last-gm');
}

/** The user themselves, if nobody is named. */
function personIn({ user, words }: Context, given: Given): Player {
  const person = given.person('who');
  return person ? asPlayer(person, words) : user;
}

export function asPlayer({ isBot, ...player }: Person, words: Words): Player {
  if (isBot) throw new Refused(words.markup('campaign-no-bots'));
  return player;
}

function without(people: Player[], userId: string): Player[] {
  return people.filter((person) => person.userId !== userId);
}

function mentions(people: readonly Player[], words: Words): Markup {
  return words.markupList(people.map(({ userId }) => userMention(userId)));
}

function said(campaign: Campaign, text: string, values: Record<string, Markup>): Markup {
  return wordsIn(campaign.language).markup(`campaign-${text}`, { campaign: campaign.name, ...values });
}

function refusal(
  words: Words,
  { name }: Campaign,
  text: string,
  values: Record<string, Markup | number> = {},
): Refused {
  return new Refused(words.markup(`campaign-${text}`, { campaign: name, ...values }));
}
