/** `/scene open`: in this channel, or in a new thread or forum post. */
import { type Campaign, campaignAt, newId } from '../../src/campaign/campaign.ts';
import { addScene, SCENE_LIMITS, type Scene, sceneAt, sceneIdsOf } from '../../src/campaign/scenes.ts';
import { cleanName } from '../../src/files/sheets/cells.ts';
import type { Player } from '../../src/table/schemas.ts';
import { channelMention, type Markup, md, userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import { requireGm } from '../campaign/access.ts';
import { claimChannel, linkableHere } from '../campaign/channels.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import type { Given } from '../kit/given.ts';
import { Refused } from '../kit/message.ts';
import { lackingPermissions } from '../kit/permissions.ts';
import { castMenu, playersAmong } from './cast.ts';

interface Venue {
  channelId: string;
  isPublic: boolean;
  cast: Player[];
}

export const openCommand: Command = {
  name: 'open',
  text: 'command-scene-open',
  options: [
    { name: 'title', text: 'option-scene-title', type: 'text', required: true },
    { name: 'in', text: 'option-scene-in', type: 'channel' },
    { name: 'private', text: 'option-scene-private', type: 'flag' },
    { name: 'with', text: 'option-scene-with', type: 'user' },
  ],
  async run(context, given) {
    const { words, user, transaction, now } = context;
    const title = cleanName(given.text('title') ?? '');
    if (!title || title.length > SCENE_LIMITS.title)
      throw new Refused(words.markup('scene-bad-title', { most: SCENE_LIMITS.title }));
    const campaign = await campaignFor(context, given.text('in'));
    if ((await sceneIdsOf(transaction, campaign.id)).length >= SCENE_LIMITS.perCampaign) {
      throw new Refused(words.markup('scene-too-many', { most: SCENE_LIMITS.perCampaign }));
    }

    const isNewThread = given.text('in') !== undefined || given.flag('private');
    const venue = await (isNewThread
      ? newThread(context, campaign, title, given)
      : thisChannel(context, campaign, given));
    const table = await context.table(venue.channelId);
    const scene: Scene = {
      ...venue,
      id: await newId(transaction),
      campaignId: campaign.id,
      title,
      gmId: user.userId,
      status: 'open',
      openedAt: now,
      firstEntry: table.logLength,
      leftAt: {},
      rounds: 0,
    };
    await addScene(table, scene);
    context.post(venue.channelId, {
      lines: curtain(context, campaign, scene),
      pings: venue.cast.map(({ userId }) => userId),
    });

    const lines = [
      words.markup(venue.cast.length > 0 ? 'scene-opened' : 'scene-opened-empty', {
        title,
        channel: channelMention(venue.channelId),
      }),
      ...(context.readsMessages ? [] : [words.markup('scene-cannot-read')]),
    ];
    return { to: 'user', message: { lines, rows: [castMenu(campaign, scene, 'add', words)] } };
  },
};

/** That of the forum or channel which is named, or else of this one, to which the other is then linked. */
async function campaignFor(context: Context, parentId: string | undefined): Promise<Campaign> {
  const { transaction, directory } = context;
  const there = parentId && (await campaignAt(transaction, [parentId, directory.parentOf(parentId) ?? parentId]));
  if (there) return requireGm(context, there.id);
  const campaign = await requireGm(context);
  if (parentId) await claimChannel(context, campaign, parentId);
  return campaign;
}

async function thisChannel(context: Context, campaign: Campaign, given: Given): Promise<Venue> {
  const { words, directory, missingPermissions, channelIds } = context;
  const [channelId] = channelIds;
  refuseGmChannel(context, campaign, linkableHere(context));
  if (missingPermissions.length > 0) throw new Refused(lackingPermissions(missingPermissions, words));
  const running = await sceneAt(await context.table());
  if (running) throw new Refused(words.markup('scene-already-open', { title: running.title }));
  return {
    channelId,
    isPublic: directory.isOpenToEveryone(channelId),
    cast: await castFor(context, campaign, channelId, given),
  };
}

async function newThread(context: Context, campaign: Campaign, title: string, given: Given): Promise<Venue> {
  const { words, directory, threads, user } = context;
  const parentId = given.text('in') ?? linkableHere(context);
  const isPrivate = given.flag('private');
  const kind = directory.kindOf(parentId);
  refuseGmChannel(context, campaign, parentId);
  if (kind !== 'text' && (kind !== 'forum' || isPrivate))
    throw new Refused(words.markup(kind === 'forum' ? 'scene-forum-is-public' : 'scene-bad-parent'));

  const cast = isPrivate && !given.person('with') ? [] : await castFor(context, campaign, parentId, given);
  const opening = wordsIn(campaign.language).markup('scene-post-opening', { campaign: campaign.name });
  const channelId = await threads.open(parentId, { name: title, isPrivate, opening });
  if (!channelId) throw new Refused(words.markup('thread-refused', { channel: channelMention(parentId) }));
  for (const { userId } of isPrivate ? [...campaign.gms, ...cast] : [user])
    await threads.setMember(channelId, userId, true);
  return { channelId, isPublic: !isPrivate && directory.isOpenToEveryone(parentId), cast };
}

async function castFor(context: Context, campaign: Campaign, channelId: string, given: Given): Promise<Player[]> {
  const only = given.person('with');
  const players = only ? playersAmong(context, campaign, [only.userId]) : campaign.players;
  const isOpen = context.directory.isOpenToEveryone(channelId);
  const readers = isOpen
    ? undefined
    : await context.directory.readersAmong(
        channelId,
        players.map(({ userId }) => userId),
      );
  return players.filter(({ userId }) => readers?.includes(userId) ?? true);
}

function refuseGmChannel({ words }: Context, { gmChannelId }: Campaign, channelId: string): void {
  if (channelId === gmChannelId) throw new Refused(words.markup('scene-in-gm-channel'));
}

function curtain({ readsMessages }: Context, { language }: Campaign, { title, cast }: Scene): Markup[] {
  const words = wordsIn(language);
  const players = words.markupList(cast.map(({ userId }) => userMention(userId)));
  return [
    words.markup(cast.length > 0 ? 'scene-curtain' : 'scene-curtain-alone', { title, players }),
    md`-# ${words.markup(readsMessages ? 'scene-how-to-post' : 'scene-how-to-post-unread')}`,
  ];
}
