/** The messages that show a post. */
import { type Post, writtenText } from '../../src/campaign/posts.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import type { Message } from '../kit/message.ts';
import { prose, setApart, struck } from './prose.ts';
import { split } from './split.ts';

const MESSAGE_SIZE = 2000;
const ROOM_FOR_REPLY = 100;

/** One message's worth, through a webhook and as the bot would post it. */
export interface Part {
  inCharacter: Message;
  asBot: Message;
}

/** Each leaves room for the speaker's name and for a strike, so a post is cut alike however it comes to be shown. */
export function textParts(post: Post): string[] {
  const limit = MESSAGE_SIZE - heading(post).source.length - 1 - (post.replyTo ? ROOM_FOR_REPLY : 0);
  const sizeOf = (shown: Markup): number =>
    Math.max(setApart(shown).source.length, setApart(struck(shown)).source.length);
  return split(writtenText(post), limit, (part) => sizeOf(prose(part)));
}

/** `reply` is a link to the message that the post answers. A repost of files alone has one part, with no text. */
export function partsOf(post: Post, reply?: Markup): Part[] {
  const texts = textParts(post);
  return (texts.length > 0 ? texts : ['']).map((text, index) => {
    const shown = text ? [post.fate === 'undone' ? struck(prose(text)) : prose(text)] : [];
    const above = reply && index === 0 ? [md`-# ↪ ${reply}`] : [];
    return {
      inCharacter: { lines: [...above, ...shown] },
      asBot: { lines: [...above, heading(post), ...shown.map(setApart)] },
    };
  });
}

function heading({ speaker }: Post): Markup {
  return md`💬 **${speaker}**`;
}
