/** Where to say something about a campaign when no channel of its own is at hand. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import type { Context } from '../kit/context.ts';
import type { Notice } from '../kit/message.ts';

/** The first of these in which the bot can post a message: not a forum, a category or a thread. */
export function firstUsable({ directory }: Context, channelIds: readonly (string | undefined)[]): string | undefined {
  return channelIds.find(
    (id) => id && directory.kindOf(id) === 'text' && directory.missingPermissions(id).length === 0,
  );
}

/** In the channel of the request, or for a job in the campaign's first, if it has any but forums. */
export function announceIn(context: Context, { channelIds, gmChannelId }: Campaign, notice: Notice): void {
  const shared = channelIds.filter((id) => id !== gmChannelId);
  const channelId = context.user.userId ? context.channelIds[0] : firstUsable(context, shared);
  if (channelId) context.post(channelId, notice);
}
