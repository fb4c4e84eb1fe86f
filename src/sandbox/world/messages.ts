import { MessageFlags } from 'discord.js';
import { invalid } from '../limits/errors.ts';
import { checkDraft, type Draft, type MessageBody } from '../limits/message.ts';
import { addThread, addThreadMember, type NewThread, revive } from './channels.ts';
import type { Attachment, Channel, Message } from './data.ts';
import type { Upload } from './files.ts';
import { mentionsOf } from './mentions.ts';
import { isEphemeral, may } from './permissions.ts';
import type { World } from './world.ts';

/** A post or an edit: its fields, and its files by the `n` of `files[n]`. */
export interface Sent {
  body: MessageBody;
  uploads: ReadonlyMap<string, Upload>;
}

export type Origin = Pick<Message, 'authorId' | 'persona' | 'interaction' | 'nonce' | 'replyToId'> & { id?: string };

const EDITABLE_FLAGS = MessageFlags.SuppressEmbeds | MessageFlags.IsComponentsV2;
const POSTABLE_FLAGS = EDITABLE_FLAGS | MessageFlags.SuppressNotifications | MessageFlags.Ephemeral;

type Contents = Pick<Message, keyof Draft>;

function blank(flags: number): Contents {
  return { content: '', embeds: [], components: [], attachments: [], flags };
}

/** Checks a message's next contents. Its new files are stored only by the function that this returns. */
function revise(before: Contents, { body, uploads }: Sent, flags: number): (world: World) => Contents {
  const listed = new Map(body.attachments?.map((entry) => [entry.id, entry]));
  const kept = before.attachments.filter(({ id }) => !body.attachments || listed.has(id));
  const stray = [...listed.keys()].find((id) => !uploads.has(id) && !kept.some((file) => file.id === id));
  if (stray) throw invalid('attachments', `${stray} is neither an upload nor a file of this message`);
  const added = [...uploads].map(([key, { name, bytes }]) => ({
    name: listed.get(key)?.filename ?? name,
    bytes,
    description: listed.get(key)?.description,
  }));
  const draft: Draft = {
    content: body.content?.trim() ?? before.content,
    embeds: body.embeds ?? before.embeds,
    components: body.components ?? before.components,
    attachments: [...kept, ...added.map(({ name, bytes }) => ({ filename: name, size: bytes.length }))],
    flags,
  };
  checkDraft(draft);
  return (world) => ({
    ...draft,
    attachments: [...kept, ...added.map((file): Attachment => world.storeFile(file, file.description))],
  });
}

function newContents(sent: Sent, origin: Origin): (world: World) => Contents {
  const flags = sent.body.flags ?? 0;
  if (flags & MessageFlags.Ephemeral && !origin.interaction) {
    throw invalid('flags', 'only the answer to an interaction can be ephemeral');
  }
  if (flags & ~POSTABLE_FLAGS) throw invalid('flags', `${flags} holds a flag that a bot cannot set`);
  return revise(blank(flags), sent, flags);
}

export function postMessage(world: World, channel: Channel, origin: Origin, sent: Sent): Message {
  return insert(world, channel, origin, newContents(sent, origin)(world), sent.body);
}

/** The "is thinking" message of a deferred reply, which fixes who will see the answer. */
export function postPlaceholder(world: World, channel: Channel, origin: Origin, flags: number): Message {
  return insert(world, channel, origin, blank(flags | MessageFlags.Loading), {});
}

/** A forum post: a thread and its first message, of which neither is made if the other is refused. */
export function postInForum(world: World, forum: Channel, thread: NewThread, origin: Origin, sent: Sent): Message {
  const store = newContents(sent, origin);
  const id = world.nextId('message');
  return insert(world, addThread(world, forum, { ...thread, id }), { ...origin, id }, store(world), sent.body);
}

function insert(world: World, channel: Channel, origin: Origin, contents: Contents, body: MessageBody): Message {
  const message: Message = {
    ...origin,
    ...contents,
    id: origin.id ?? world.nextId('message'),
    number: contents.flags & MessageFlags.Loading ? 0 : ++world.data.counts.messages,
    channelId: channel.id,
    mentions: { userIds: [], roleIds: [], everyone: false },
    createdAt: world.clock.now(),
  };
  message.mentions = mentionsOf(world, message, body.allowed_mentions);
  if (!isEphemeral(message)) stirThread(world, channel, message);
  world.data.messages[message.id] = message;
  channel.messageIds.push(message.id);
  world.announce({ of: 'message', what: 'create', message });
  return message;
}

/** A post brings its author into a thread, and those it pings too, even when the thread is private. */
function stirThread(world: World, channel: Channel, message: Message): void {
  if (!channel.thread) return;
  revive(world, channel);
  for (const userId of [message.authorId, ...message.mentions.userIds]) {
    if (may(world, channel, userId, 'ViewChannel')) addThreadMember(channel.thread, userId);
  }
}

export function isPlaceholder(message: Message): boolean {
  return (message.flags & MessageFlags.Loading) !== 0;
}

/** No edit changes who sees a message, or takes it back from a v2 layout. */
export function editMessage(world: World, message: Message, sent: Sent): Message {
  const fixed = message.flags & ~(MessageFlags.Loading | MessageFlags.SuppressEmbeds);
  const store = revise(message, sent, fixed | ((sent.body.flags ?? message.flags) & EDITABLE_FLAGS));
  const fills = isPlaceholder(message);
  const contents = store(world);
  for (const file of message.attachments) if (!contents.attachments.includes(file)) world.files.delete(file.id);
  Object.assign(message, contents, fills ? { number: ++world.data.counts.messages } : { editedAt: world.clock.now() });
  if (sent.body.content !== undefined || sent.body.components) {
    message.mentions = mentionsOf(world, message, sent.body.allowed_mentions);
  }
  world.announce({ of: 'message', what: fills ? 'fill' : 'update', message });
  return message;
}

export function deleteMessage(world: World, message: Message): void {
  const { messageIds } = world.channel(message.channelId);
  messageIds.splice(messageIds.lastIndexOf(message.id), 1);
  delete world.data.messages[message.id];
  world.announce({ of: 'message', what: 'delete', message });
  for (const { id } of message.attachments) world.files.delete(id);
}
