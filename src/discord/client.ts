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
} from 'discord.js';
import { InputError } from '../input-error.ts';
import { isDiscordsDoing } from './errors.ts';
import { isLongWaitToEdit } from './sender.ts';

export const MAY_READ_MESSAGES = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

/** A client that has yet to log in. `api` is the address of something that stands in for Discord. */
export async function createClient(
  token: string,
  api: string | undefined,
): Promise<{ client: Client; applicationId: string }> {
  const rest = { ...(api ? { api } : {}), rejectOnRateLimit: isLongWaitToEdit };
  const { id, flags } = await applicationOf(new REST(rest).setToken(token));
  const client = new Client({
    // Asking for message content without leave would close the gateway, so Discord is asked first.
    intents: [
      GatewayIntentBits.Guilds,
      GatewayIntentBits.GuildMessages,
      ...(flags & MAY_READ_MESSAGES ? [GatewayIntentBits.MessageContent] : []),
    ],
    rest,
    // Each event brings all that the bot needs, so messages and people are not kept.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: { maxSize: 0, keepOverLimit: (member) => member.id === member.client.user.id },
    }),
  });
  return { client, applicationId: id };
}

export async function logIn(client: Client, token: string): Promise<void> {
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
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
