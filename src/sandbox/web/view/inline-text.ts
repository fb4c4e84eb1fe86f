import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import { withNames } from '../../people/text.ts';
import type { InlineTag, Link, Rich, Tag } from '../protocol.ts';
import { linkTo } from './addresses.ts';
import { readable, type Viewer } from './viewer.ts';

const LEFT_OUT = ['heading', 'subtext', 'blockQuote', 'twemoji', 'guildNavigation'];
const parse = SimpleMarkdown.parserFor(
  Object.fromEntries(Object.entries(rulesExtended).filter(([name]) => !LEFT_OUT.includes(name))),
);
const TAGS: Record<string, InlineTag> = { strong: 'strong', em: 'em', underline: 'u', strikethrough: 's' };
const LAST_DATE = 8.64e15;

type Node = ReturnType<typeof parse>[number];

export function element(tag: Tag, children: Rich[]): Extract<Rich, { kind: 'element' }> {
  return { kind: 'element', tag, children };
}

export function inlineText(viewer: Viewer, markdown: string): Rich[] {
  return childrenOf(viewer, parse(markdown, { inline: true }));
}

/** The parser cuts text at every sign, and this joins it up again. */
function childrenOf(viewer: Viewer, nodes: Node[]): Rich[] {
  const children: Rich[] = [];
  for (const child of nodes.flatMap((node) => richOf(viewer, node))) {
    if (typeof child === 'string' && typeof children.at(-1) === 'string') children.push(`${children.pop()}${child}`);
    else children.push(child);
  }
  return children;
}

function richOf(viewer: Viewer, node: Node): Rich | Rich[] {
  const { world, person, channel } = viewer;
  const children: Rich[] = Array.isArray(node.content) ? childrenOf(viewer, node.content) : [node.content ?? ''];
  const tag = TAGS[node.type];
  if (tag) return element(tag, children);
  switch (node.type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'inlineCode':
      return element('code', children);
    case 'codeBlock':
      return element('pre', children);
    case 'spoiler':
      return { kind: 'spoiler', children };
    case 'user':
      return { kind: 'mention', name: withNames(world, channel, `<@${node.id}>`), isMe: node.id === person.id };
    case 'role':
      return { kind: 'mention', name: withNames(world, channel, `<@&${node.id}>`), isMe: false };
    case 'everyone':
    case 'here':
      return { kind: 'mention', name: `@${node.type}`, isMe: false };
    case 'channel':
      return placeLink(viewer, { channelId: node.id });
    case 'slashCommand':
      return { kind: 'command', name: node.fullName };
    case 'emoji':
      return `:${node.name}:`;
    case 'timestamp': {
      const at = Number(node.timestamp) * 1000;
      return Math.abs(at) > LAST_DATE ? `<t:${node.timestamp}>` : { kind: 'time', at, style: node.format ?? 'f' };
    }
    case 'link':
    case 'url':
    case 'autolink': {
      const link = linkTo(node.target);
      if (link && 'channelId' in link && node.type !== 'link') return placeLink(viewer, link);
      return link ? { kind: 'link', link, children } : children;
    }
    default:
      return children;
  }
}

/** A channel that the person cannot read does not give away its name. */
function placeLink(viewer: Viewer, link: Extract<Link, { channelId: string }>): Rich {
  const channel = readable(viewer, link.channelId);
  if (!channel) return { kind: 'mention', name: '#…', isMe: false };
  return { kind: 'link', link, children: [`#${channel.name}${link.messageId ? ' ›' : ''}`] };
}
