import { parse } from 'discord-markdown-parser';
import type { Channel } from '../world/data.ts';
import type { World } from '../world/world.ts';

// An escaped character matches first, so that `\<@1>` stays the text that it is.
const MENTION = /\\.|<(@&|@!?|#)(\d+)>|<(\/[^:<>]+):\d+>/gs;

/** Markdown as it was sent, but with mentions as `@name`, `#channel` and `/command`. */
export function withNames(world: World, channel: Channel, markdown: string): string {
  return markdown.replace(MENTION, (whole, sign: string | undefined, id: string, command: string | undefined) => {
    if (!sign) return command ?? whole;
    if (sign === '#') return `#${world.data.channels[id]?.name ?? 'unknown'}`;
    if (sign === '@&') {
      const role = world.guildOf(channel)?.roles.find((role) => role.id === id);
      return `@${role?.name.replace(/^@/, '') ?? 'unknown-role'}`;
    }
    return `@${world.data.users[id]?.name ?? 'unknown-user'}`;
  });
}

type Node = ReturnType<typeof parse>[number];

const MARKUP_FREE = /^[^\\*_~|`[<>#]*$/;

/** Text as it reads once its markdown and escapes are rendered. A time is written in ISO form. */
export function rendered(markdown: string): string {
  return MARKUP_FREE.test(markdown) ? markdown : parse(markdown, 'extended').map(textOf).join('');
}

function textOf(node: Node): string {
  const { type, content } = node;
  if (type === 'br' || type === 'newline') return '\n';
  if (type === 'everyone' || type === 'here') return `@${type}`;
  if (type === 'timestamp') return new Date(Number(node.timestamp) * 1000).toJSON() ?? '';
  const text: string = Array.isArray(content) ? content.map(textOf).join('') : (content ?? node.name ?? '');
  return type === 'heading' || type === 'subtext' ? `${text}\n` : text;
}
