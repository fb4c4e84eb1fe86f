import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import { element, type InlineTag, joinedUp, type Prose, type Syntax } from './prose.ts';

const LEFT_OUT = ['heading', 'subtext', 'blockQuote', 'twemoji', 'guildNavigation'];
const NOT_EMPHASIS = ['link', 'inlineCode', 'codeBlock'];
const RULES = Object.entries(rulesExtended).filter(([name]) => !LEFT_OUT.includes(name));
const AS_TYPED = { parse: ([content]: string[]) => ({ type: 'text', content }) };
const PARSERS = {
  all: SimpleMarkdown.parserFor(Object.fromEntries(RULES)),
  emphasis: SimpleMarkdown.parserFor(
    Object.fromEntries(
      RULES.map(([name, rule]) => [name, NOT_EMPHASIS.includes(name) ? { ...rule, ...AS_TYPED } : rule]),
    ),
  ),
};
const TAGS: Record<string, InlineTag> = { strong: 'strong', em: 'em', underline: 'u', strikethrough: 's' };
const LAST_DATE = 8.64e15;

type Node = ReturnType<typeof PARSERS.all>[number];

export function parseInline(markdown: string, syntax: Syntax = 'all'): Prose[] {
  return childrenOf(PARSERS[syntax](markdown, { inline: true }));
}

/** The parser cuts text at every sign. */
function childrenOf(nodes: Node[]): Prose[] {
  return joinedUp(nodes.flatMap(proseOf));
}

function proseOf(node: Node): Prose | Prose[] {
  const children: Prose[] = Array.isArray(node.content) ? childrenOf(node.content) : [node.content ?? ''];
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
    case 'role':
    case 'channel':
      return { kind: node.type, id: node.id };
    case 'everyone':
    case 'here':
      return { kind: 'everyone', name: `@${node.type}` };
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
    case 'autolink':
      return { kind: 'link', url: node.target ?? '', isMasked: node.type === 'link', children };
    default:
      return children;
  }
}
