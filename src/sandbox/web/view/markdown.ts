// Markdown as one person sees it: mentions have names, and links to Discord stay in the sandbox.
import { parseInline } from '../../../text/inline-markdown.ts';
import { parseMarkdown } from '../../../text/markdown.ts';
import { joinedUp, type Prose } from '../../../text/prose.ts';
import { withNames } from '../../people/text.ts';
import type { Link, Rich } from '../protocol.ts';
import { linkTo } from './addresses.ts';
import { readable, type Viewer } from './viewer.ts';

export function richText(viewer: Viewer, markdown: string): Rich[] {
  return childrenOf(viewer, parseMarkdown(markdown));
}

export function inlineText(viewer: Viewer, markdown: string): Rich[] {
  return childrenOf(viewer, parseInline(markdown));
}

function childrenOf(viewer: Viewer, nodes: Prose[]): Rich[] {
  return joinedUp(nodes.flatMap((node) => richOf(viewer, node)));
}

function richOf(viewer: Viewer, node: Prose): Rich | Rich[] {
  const { world, person, channel } = viewer;
  if (typeof node === 'string') return node;
  switch (node.kind) {
    case 'user':
      return { kind: 'mention', name: withNames(world, channel, `<@${node.id}>`), isMe: node.id === person.id };
    case 'role':
      return { kind: 'mention', name: withNames(world, channel, `<@&${node.id}>`), isMe: false };
    case 'everyone':
      return { kind: 'mention', name: node.name, isMe: false };
    case 'channel':
      return placeLink(viewer, { channelId: node.id });
    case 'command':
      return { kind: 'command', name: node.name };
    case 'time':
      return node;
    case 'link': {
      const [link, children] = [linkTo(node.url), childrenOf(viewer, node.children)];
      if (link && 'channelId' in link && !node.isMasked) return placeLink(viewer, link);
      return link ? { kind: 'link', link, children } : children;
    }
    default:
      return { ...node, children: childrenOf(viewer, node.children) };
  }
}

/** A channel that the person cannot read does not give away its name. */
function placeLink(viewer: Viewer, link: Extract<Link, { channelId: string }>): Rich {
  const channel = readable(viewer, link.channelId);
  if (!channel) return { kind: 'mention', name: '#…', isMe: false };
  return { kind: 'link', link, children: [`#${channel.name}${link.messageId ? ' ›' : ''}`] };
}
