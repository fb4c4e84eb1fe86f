import { z } from 'zod';
import { MINUTE } from '../../../clock.ts';
import { DiscordError, Violation } from '../../limits/errors.ts';
import { parseBody, snowflake } from '../../limits/fields.ts';
import type { MessageBody } from '../../limits/message.ts';
import { holdsMessages, refuseIfArchived } from '../../world/channels.ts';
import type { Channel, Message } from '../../world/data.ts';
import { sharesGuildWithBot } from '../../world/guilds.ts';
import { BOT_ID } from '../../world/ids.ts';
import { deleteMessage, editMessage, postMessage } from '../../world/messages.ts';
import { isEphemeral, may, permissionToPost, requireOfBot } from '../../world/permissions.ts';
import { wireMessage } from '../../world/wire.ts';
import type { World } from '../../world/world.ts';
import { type Call, type Routes, sentBy } from '../route.ts';
import { channelOf, messageOf, permissionsToSend, refuseIfLocked } from './access.ts';

const NONCE_MEMORY = 5 * MINUTE;
const MAX_PINS = 250;

export const messageRoutes: Routes = {
  'GET /channels/{channel}/messages': (call) => history(call).map((message) => wire(call, message)),
  'POST /channels/{channel}/messages': (call) => wire(call, post(call)),
  'GET /channels/{channel}/messages/{message}': (call) =>
    wire(call, messageOf(call, channelOf(call, 'ReadMessageHistory'))),
  'PATCH /channels/{channel}/messages/{message}': (call) => wire(call, edit(call)),
  'DELETE /channels/{channel}/messages/{message}': remove,
  'POST /channels/{channel}/typing': (call) => void channelOf(call),
  'GET /channels/{channel}/messages/pins': (call) => ({
    has_more: false,
    items: pinsIn(call.world, channelOf(call, 'ReadMessageHistory')).map((message) => ({
      pinned_at: new Date(message.pinnedAt ?? 0).toISOString(),
      message: wire(call, message),
    })),
  }),
  'PUT /channels/{channel}/messages/pins/{message}': (call) => pin(call, call.world.clock.now()),
  'DELETE /channels/{channel}/messages/pins/{message}': (call) => pin(call, undefined),
};

function wire({ world, settings }: Call, message: Message): object {
  return wireMessage(world, message, settings.messageContent);
}

const historyQuery = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: snowflake.optional(),
  after: snowflake.optional(),
  around: snowflake.optional(),
});

function history(call: Call): Message[] {
  const { world, query } = call;
  const channel = channelOf(call);
  const { limit, before, after, around } = parseBody(historyQuery, Object.fromEntries(query));
  if (!may(world, channel, BOT_ID, 'ReadMessageHistory')) return [];
  const all = world.messagesIn(channel).filter((message) => !isEphemeral(message));
  const countBelow = (bound: bigint): number => all.filter(({ id }) => BigInt(id) < bound).length;
  let end = before ? countBelow(BigInt(before)) : all.length;
  if (after) end = countBelow(BigInt(after) + 1n) + limit;
  if (around) end = countBelow(BigInt(around)) + Math.ceil(limit / 2);
  return all.slice(Math.max(0, end - limit), end).reverse();
}

function post(call: Call): Message {
  const { world } = call;
  const channel = channelOf(call);
  if (!holdsMessages(channel)) throw new Violation('notATextChannel');
  const sent = sentBy(call, call.body);
  requireOfBot(world, channel, permissionToPost(channel), ...permissionsToSend(sent));
  refuseIfLocked(world, channel);
  if (channel.recipientId) refuseIfUnreachable(world, channel.recipientId);
  const { nonce, enforce_nonce } = sent.body;
  const earlier = world.data.messages[world.data.nonces[`nonce ${nonce}`] ?? ''];
  if (enforce_nonce && earlier && world.clock.now() - earlier.createdAt < NONCE_MEMORY) return earlier;
  const message = postMessage(
    world,
    channel,
    { authorId: BOT_ID, nonce, replyToId: replyTarget(world, channel, sent.body) },
    sent,
  );
  if (nonce !== undefined) world.data.nonces[`nonce ${nonce}`] = message.id;
  return message;
}

function refuseIfUnreachable(world: World, userId: string): void {
  if (!sharesGuildWithBot(world, userId)) throw new DiscordError('noSharedGuild');
  if (!world.user(userId).acceptsDms) throw new DiscordError('dmClosed');
}

function replyTarget(
  world: World,
  channel: Channel,
  { message_reference: reference }: MessageBody,
): string | undefined {
  if (!reference) return undefined;
  requireOfBot(world, channel, 'ReadMessageHistory');
  const target = world.data.messages[reference.message_id];
  if (target?.channelId === channel.id && !isEphemeral(target)) return target.id;
  // The code of an invalid body, but no bug: someone may just have deleted the message.
  if (reference.fail_if_not_exists) throw new DiscordError('invalidBody');
  return undefined;
}

function edit(call: Call): Message {
  const channel = channelOf(call);
  const message = messageOf(call, channel);
  if (message.authorId !== BOT_ID) throw new DiscordError('notTheAuthor');
  const sent = sentBy(call, call.body);
  refuseIfArchived(channel);
  refuseIfLocked(call.world, channel);
  requireOfBot(call.world, channel, ...permissionsToSend(sent));
  return editMessage(call.world, message, sent);
}

function remove(call: Call): void {
  const channel = channelOf(call);
  const message = messageOf(call, channel);
  if (message.authorId !== BOT_ID) requireOfBot(call.world, channel, 'ManageMessages');
  deleteMessage(call.world, message);
}

function pinsIn(world: World, channel: Channel): Message[] {
  return world.messagesIn(channel).filter(({ pinnedAt }) => pinnedAt !== undefined);
}

function pin(call: Call, pinnedAt: number | undefined): void {
  const channel = channelOf(call, 'PinMessages');
  const message = messageOf(call, channel);
  refuseIfArchived(channel);
  const isNewPin = pinnedAt !== undefined && message.pinnedAt === undefined;
  if (isNewPin && pinsIn(call.world, channel).length >= MAX_PINS) throw new DiscordError('tooManyPins');
  message.pinnedAt = pinnedAt;
}
