import { randomBytes } from 'node:crypto';
import { ChannelType } from 'discord.js';
import { z } from 'zod';
import { DiscordError, Violation } from '../../limits/errors.ts';
import { parseBody, snowflake, text } from '../../limits/fields.ts';
import { webhookName } from '../../limits/message.ts';
import { refuseIfArchived } from '../../world/channels.ts';
import type { Channel, Message, Webhook } from '../../world/data.ts';
import { BOT_ID } from '../../world/ids.ts';
import { deleteMessage, editMessage, postInForum, postMessage } from '../../world/messages.ts';
import { isEphemeral, requireOfBot } from '../../world/permissions.ts';
import { wireMessage, wireWebhook } from '../../world/wire.ts';
import type { World } from '../../world/world.ts';
import { type Call, isSet, type Routes, sentBy } from '../route.ts';
import { channelOf } from './access.ts';
import { followUp, interactionMessage } from './interactions.ts';

const MOST_IN_CHANNEL = 15;
const MOST_IN_GUILD = 1000;

/** An interaction's token uses the same routes as a webhook's, with the application's id in place of the webhook's. */
export const webhookRoutes: Routes = {
  'GET /channels/{channel}/webhooks': (call) =>
    webhooksIn(call.world, hostChannel(call)).map((webhook) => wireWebhook(call.world, webhook)),
  'POST /channels/{channel}/webhooks': (call) => wireWebhook(call.world, create(call)),
  'GET /webhooks/{webhook}': (call) => wireWebhook(call.world, managed(call)),
  'PATCH /webhooks/{webhook}': (call) => wireWebhook(call.world, modify(call, managed(call))),
  'DELETE /webhooks/{webhook}': (call) => void delete call.world.data.webhooks[managed(call).id],
  'GET /webhooks/{webhook}/{token}': (call) => wireWebhook(call.world, byToken(call)),
  'PATCH /webhooks/{webhook}/{token}': (call) => wireWebhook(call.world, modify(call, byToken(call))),
  'DELETE /webhooks/{webhook}/{token}': (call) => void delete call.world.data.webhooks[byToken(call).id],
  'POST /webhooks/{webhook}/{token}': (call) => {
    if (call.param('webhook') === BOT_ID) return wireMessage(call.world, followUp(call));
    const message = execute(call);
    return isSet(call, 'wait') ? wireMessage(call.world, message) : undefined;
  },
  'GET /webhooks/{webhook}/{token}/messages/{message}': (call) => wireMessage(call.world, ownMessage(call)),
  'PATCH /webhooks/{webhook}/{token}/messages/{message}': (call) => {
    const message = ownMessage(call);
    if (!isEphemeral(message)) refuseIfArchived(call.world.channel(message.channelId));
    return wireMessage(call.world, editMessage(call.world, message, sentBy(call, call.body)));
  },
  'DELETE /webhooks/{webhook}/{token}/messages/{message}': (call) => deleteMessage(call.world, ownMessage(call)),
};

function hostChannel(call: Call): Channel {
  const channel = channelOf(call, 'ManageWebhooks');
  if (channel.type !== ChannelType.GuildText && !channel.forum) throw new Violation('wrongChannelType');
  return channel;
}

function webhooksIn(world: World, channel: Channel): Webhook[] {
  return Object.values(world.data.webhooks).filter(({ channelId }) => channelId === channel.id);
}

function create(call: Call): Webhook {
  const { world } = call;
  const channel = hostChannel(call);
  const { name } = parseBody(z.object({ name: webhookName }), call.body);
  const inGuild = Object.values(world.data.webhooks).filter(
    ({ channelId }) => world.channel(channelId).guildId === channel.guildId,
  );
  if (webhooksIn(world, channel).length >= MOST_IN_CHANNEL || inGuild.length >= MOST_IN_GUILD) {
    throw new DiscordError('tooManyWebhooks');
  }
  const webhook = {
    id: world.nextId('other'),
    token: randomBytes(48).toString('base64url'),
    name,
    channelId: channel.id,
  };
  world.data.webhooks[webhook.id] = webhook;
  return webhook;
}

const IMAGE_DATA = /^data:image\/(png|jpeg|gif|webp);base64,([\w+/]+=*)$/;

const modifyBody = z.object({
  name: webhookName.optional(),
  avatar: z.string().regex(IMAGE_DATA, 'must be image data').optional(),
});

function modify(call: Call, webhook: Webhook): Webhook {
  const { name = webhook.name, avatar } = parseBody(modifyBody, call.body);
  const [, type, data] = IMAGE_DATA.exec(avatar ?? '') ?? [];
  webhook.name = name;
  if (data) webhook.avatar = call.world.storeFile({ name: `avatar.${type}`, bytes: Buffer.from(data, 'base64') });
  else if (Object(call.body).avatar === null) webhook.avatar = undefined;
  return webhook;
}

function managed({ world, param }: Call): Webhook {
  const webhook = world.webhook(param('webhook'));
  requireOfBot(world, world.channel(webhook.channelId), 'ManageWebhooks');
  return webhook;
}

function byToken({ world, param }: Call): Webhook {
  const webhook = world.webhook(param('webhook'));
  if (webhook.token !== param('token')) throw new DiscordError('invalidWebhookToken');
  return webhook;
}

/** The webhook's channel, or the thread of it that `thread_id` names. */
function targetOf({ world, query }: Call, webhook: Webhook): Channel {
  const threadId = query.get('thread_id');
  const channel = world.channel(threadId ?? webhook.channelId);
  if (threadId && (!channel.thread || channel.parentId !== webhook.channelId)) throw new DiscordError('unknownChannel');
  return channel;
}

const executeBody = z.object({
  username: webhookName.optional(),
  avatar_url: text(1, 2048)
    .regex(/^https?:\/\//, 'must be an http address')
    .optional(),
  thread_name: text(1, 100).optional(),
  applied_tags: z.array(snowflake).max(5).optional(),
});

function execute(call: Call): Message {
  const { world } = call;
  const webhook = byToken(call);
  const { username = webhook.name, avatar_url, thread_name, applied_tags } = parseBody(executeBody, call.body ?? {});
  if (thread_name && call.query.has('thread_id')) throw new Violation('threadNameAndId');
  const channel = targetOf(call, webhook);
  const persona = { name: username, avatarUrl: avatar_url, avatar: webhook.avatar, applicationId: BOT_ID };
  const origin = { authorId: webhook.id, persona };
  const sent = sentBy(call, call.body);
  if (channel.forum) {
    if (!thread_name) throw new Violation('forumNeedsThread');
    return postInForum(world, channel, { name: thread_name, ownerId: webhook.id, tagIds: applied_tags }, origin, sent);
  }
  if (thread_name) throw new Violation('threadNameOutsideForum');
  if (channel.thread?.locked) throw new DiscordError('threadLocked');
  return postMessage(world, channel, origin, sent);
}

function ownMessage(call: Call): Message {
  if (call.param('webhook') === BOT_ID) return interactionMessage(call);
  const webhook = byToken(call);
  const message = call.world.message(call.param('message'));
  if (message.authorId !== webhook.id || message.channelId !== targetOf(call, webhook).id) {
    throw new DiscordError('unknownMessage');
  }
  return message;
}
