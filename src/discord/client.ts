import { once } from 'node:events';
import { Client, DiscordjsErrorCodes, Events, GatewayIntentBits, Options } from 'discord.js';
import { InputError } from '../input-error.ts';
import { isDiscordsDoing } from './errors.ts';
import { isLongWaitToEdit } from './sender.ts';

/** `api` is the address of something that stands in for Discord. */
export function createClient(api: string | undefined): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { ...(api ? { api } : {}), rejectOnRateLimit: isLongWaitToEdit },
    // Each interaction brings all that the bot needs, so messages and people are not kept.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: { maxSize: 0, keepOverLimit: (member) => member.id === member.client.user.id },
    }),
  });
}

/** Returns the id of the bot's application. */
export async function logIn(client: Client, token: string): Promise<string> {
  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    return (ready as Client<true>).application.id;
  } catch (error) {
    if ((error as { code?: unknown }).code === DiscordjsErrorCodes.TokenInvalid) {
      throw new InputError("Discord refused DISCORD_TOKEN. Copy it again from your application's Bot page.");
    }
    if (!isDiscordsDoing(error)) throw error;
    throw new InputError(`Cannot reach Discord at ${client.rest.options.api}: ${(error as Error).message}`);
  }
}
