import { RESTJSONErrorCodes as Codes, DiscordAPIError, HTTPError, RateLimitError, type REST, Routes } from 'discord.js';

export function hasCode(error: unknown, ...codes: number[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(Number(error.code));
}

/** Nothing can be posted in the channel until a person changes something, so trying again would not help. */
export function isUnreachable(error: unknown): boolean {
  return hasCode(
    error,
    Codes.UnknownChannel,
    Codes.UnknownGuild,
    Codes.MissingAccess,
    Codes.MissingPermissions,
    Codes.ThreadLocked,
  );
}

/** The message is gone, or Discord allows no more edits of it for now. Either way, a new one will do. */
export function isPastEditing(error: unknown): boolean {
  return error instanceof RateLimitError || hasCode(error, Codes.UnknownMessage);
}

/** Whether a failure came from Discord or the network, and not from a mistake of ours such as an invalid body. */
export function isDiscordsDoing(error: unknown): boolean {
  if (error instanceof DiscordAPIError) return error.status !== 400;
  if (error instanceof HTTPError) return true;
  return error instanceof Error && (error.name === 'AbortError' || /^(E[A-Z]+$|UND_ERR_)/.test(codeOf(error)));
}

/** Makes a request about a channel. If that is a thread which has been archived, it is opened again first. */
export async function unarchiving(rest: REST, channelId: string, request: () => Promise<unknown>): Promise<unknown> {
  try {
    return await request();
  } catch (error) {
    if (!hasCode(error, Codes.InvalidActionOnArchivedThread)) throw error;
    await rest.patch(Routes.channel(channelId), { body: { archived: false } });
    return request();
  }
}

function codeOf(error: Error): string {
  return 'code' in error ? String(error.code) : '';
}
