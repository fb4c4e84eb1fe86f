import { once } from 'node:events';
import {
  type APIApplication,
  ApplicationFlags,
  Client,
  DiscordAPIError,
  Events,
  GatewayIntentBits,
  Options,
  REST,
  Routes,
  Status,
} from 'discord.js';
import { InputError } from '../input-error.ts';
import { isDiscordsDoing } from './errors.ts';
import { isLongWaitToEdit } from './sender.ts';
import type { Shards } from './shards.ts';

/** Discord's limit, for all of a bot's processes together. */
const REQUESTS_A_SECOND = 50;

export const MAY_READ_MESSAGES = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

/** A client that has yet to log in. `api` is the address of something that stands in for Discord. */
export async function createClient(
  token: string,
  api: string | undefined,
  shards: Shards | undefined,
): Promise<{ client: Client; applicationId: string; privacyUrl: string | undefined }> {
  const share = shards ? shards.ids.length / shards.count : 1;
  const globalRequestsPerSecond = Math.max(1, Math.floor(REQUESTS_A_SECOND * share));
  const rest = { ...(api ? { api } : {}), rejectOnRateLimit: isLongWaitToEdit, globalRequestsPerSecond };
  const { id, flags, privacy_policy_url: privacyUrl } = await applicationOf(new REST(rest).setToken(token));
  const client = new Client({
    // Asking for message content without leave would close the gateway, so Discord is asked first.
    intents: [
      GatewayIntentBits.Guilds,
      GatewayIntentBits.GuildMessages,
      ...(flags & MAY_READ_MESSAGES ? [GatewayIntentBits.MessageContent] : []),
    ],
    rest,
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    // Each event brings all that the bot needs, so messages and people are not kept.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: { maxSize: 0, keepOverLimit: (member) => member.id === member.client.user.id },
    }),
  });
  return { client, applicationId: id, privacyUrl };
}

export async function logIn(client: Client, token: string): Promise<void> {
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
}

/** The client's own status stays `Ready` while a shard is reconnecting. */
export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}

/** This is the first request, so it is where a wrong token or address shows. */
export async function applicationOf(rest: REST): Promise<APIApplication> {
  try {
    return (await rest.get(Routes.currentApplication())) as APIApplication;
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) {
      throw new InputError("Discord refused DISCORD_TOKEN. Copy it again from your application's Bot page.");
    }
    if (!isDiscordsDoing(error)) throw error;
    throw new InputError(`Cannot reach Discord at ${rest.options.api}: ${(error as Error).message}`);
  } finally {
    rest.clearHashSweeper();
    rest.clearHandlerSweeper();
  }
}
