import { readFileSync } from 'node:fs';
import { ChannelType } from 'discord.js';
import { LANGUAGES } from '../../../engine/names.ts';
import { packagePath } from '../../../package-root.ts';
import { languageOf, wordsIn } from '../../../text/words.ts';
import { MAX_CONTENT, MAX_FILE_BYTES, MAX_FILES, MAX_REQUEST_BYTES } from '../../limits/message.ts';
import type { Person } from '../../people/person.ts';
import { seeMessage } from '../../people/seen.ts';
import type { Session } from '../../session.ts';
import type { Channel } from '../../world/data.ts';
import { canSee, isEphemeral, readersOf } from '../../world/permissions.ts';
import { PLAYERS } from '../manage.ts';
import type { ChannelView, PersonView, Screen, Viewpoint } from '../protocol.ts';
import type { Reading } from '../reading.ts';
import { startersFor } from '../starters.ts';
import { commandViews, contextMenuViews } from './forms.ts';
import { messageView } from './message.ts';
import type { Viewer } from './viewer.ts';

const MESSAGES_A_PAGE = 100;
const LIMITS = {
  files: MAX_FILES,
  fileBytes: MAX_FILE_BYTES,
  requestBytes: MAX_REQUEST_BYTES,
  characters: MAX_CONTENT,
};
const KINDS: Partial<Record<ChannelType, ChannelView['kind']>> = {
  [ChannelType.GuildText]: 'text',
  [ChannelType.GuildForum]: 'forum',
  [ChannelType.GuildCategory]: 'category',
  [ChannelType.DM]: 'dm',
};

/** What the page shows from a viewpoint. Looking at a channel marks it as read. */
export function look({ chat, server, clock }: Session, reading: Reading, viewpoint: Viewpoint): Screen {
  const { world } = server;
  const people = chat.people();
  const person = people.find(({ id }) => id === viewpoint.userId) ?? chat.person(PLAYERS[0]);
  const channels = [...person.channels().filter(({ guildId }) => guildId === chat.home.id), person.dm()];
  const channel = channelAmong(channels, viewpoint.channelId) ?? person.dm();
  const viewer = { world, person, channel };
  const commands = commandViews(viewer);
  reading.markRead(person.id, channel.id);
  return {
    me: personView(reading, person),
    people: people.map((one) => personView(reading, one)),
    channels: channels.map((one) => channelView(viewer, reading, one)),
    channel: channelView(viewer, reading, channel),
    ...pageOfMessages(viewer, reading, viewpoint.messageId),
    commands,
    contextMenus: contextMenuViews(viewer),
    starters: startersFor(viewer, commands),
    now: clock.now(),
    serverLanguage: languageOf(chat.home.locale),
    languages: LANGUAGES.map((value) => ({ value, label: wordsIn(value).text('language-name') })),
    texts: readFileSync(packagePath('locales', languageOf(person.user.locale), 'sandbox.ftl'), 'utf8'),
    limits: LIMITS,
  };
}

function channelAmong(channels: Channel[], wantedId: string | undefined): Channel | undefined {
  const wanted = channels.find(({ id, type }) => id === wantedId && type !== ChannelType.GuildCategory);
  return wanted ?? channels.find(({ type }) => type === ChannelType.GuildText);
}

function personView(reading: Reading, { id, name, user }: Person): PersonView {
  const pings = reading.unreadBy(id).filter(({ isPing }) => isPing);
  return { id, name, language: languageOf(user.locale), pingedIn: pings.map(({ channelId }) => channelId) };
}

function channelView({ world, person }: Viewer, reading: Reading, channel: Channel): ChannelView {
  const { id, name, type, parentId, guildId, thread } = channel;
  return {
    id,
    name: guildId ? name : 'Longtable',
    kind: KINDS[type] ?? 'thread',
    parentId,
    isPrivate: guildId !== undefined && readersOf(world, channel) !== 'all',
    isArchived: thread?.archived ?? false,
    isUnread: reading.unreadBy(person.id).some(({ channelId }) => channelId === id),
    messageCount: world.messagesIn(channel).filter((message) => !isEphemeral(message)).length,
  };
}

function pageOfMessages(viewer: Viewer, reading: Reading, reachId?: string): Pick<Screen, 'messages' | 'earlierId'> {
  const { world, person, channel } = viewer;
  const all = world
    .messagesIn(channel)
    .filter((one) => canSee(world, one, person.id) && !reading.dismissed.has(one.id));
  const reached = all.findIndex(({ id }) => id === reachId);
  const start = Math.max(0, Math.min(all.length - MESSAGES_A_PAGE, reached < 0 ? all.length : reached));
  return {
    messages: all.slice(start).map((message) => messageView(viewer, seeMessage(world, message))),
    earlierId: start > 0 ? all[Math.max(0, start - MESSAGES_A_PAGE)]?.id : undefined,
  };
}
