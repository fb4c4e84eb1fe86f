import type { Link } from '../protocol.ts';
import type { Viewer } from './viewer.ts';

const IN_DISCORD =
  /^(?:https:\/\/(?:\w+\.)?discord(?:app)?\.com|discord:\/\/[^/]*)\/channels\/[^/]+\/(\d+)(?:\/(\d+))?/;
const NEVER_EXPIRES = 'ex=ffffffffff';

/**
 * The page's address for one of the sandbox's own files. Discord's client renews links that expire, and a picture
 * whose address stays the same is not loaded again at every change.
 */
export function ownFile({ world }: Viewer, url: string | undefined): string | undefined {
  const path = /^http:\/\/127\.0\.0\.1:\d+(\/attachments\/(\d{1,20})\/[^/?#]+)/.exec(url ?? '');
  // A kept sandbox may have been on another port when the address was given out.
  const isOurs = path?.[2] && (url?.startsWith(`${world.origin}/`) || world.files.get(path[2]));
  return isOurs ? `${path[1]}?${NEVER_EXPIRES}` : undefined;
}

/** A link to a Discord channel or message stays in the sandbox. Only the web's own schemes lead anywhere else. */
export function linkTo(url: string | undefined = ''): Link | undefined {
  const [, channelId, messageId] = IN_DISCORD.exec(url) ?? [];
  if (channelId) return { channelId, messageId };
  return /^https?:\/\//i.test(url) ? { url } : undefined;
}
