import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';
import { element, type InlineTag, joinedUp, type Prose, type Syntax } from './prose.ts';

type Rule = (typeof rulesExtended)[string];

const LEFT_OUT = ['heading', 'subtext', 'blockQuote', 'twemoji', 'guildNavigation'];
const NOT_EMPHASIS = ['link', 'inlineCode', 'codeBlock'];
/** A few thousand asterisks would otherwise nest deeply enough to overflow the stack. */
const DEEPEST = 8;
/** The parser's own pattern takes a second over a post full of brackets. */
const PLAIN_LINK = /^\[[^[\]\n]*\]\([^()\s]*\)/;
const PARSERS = { all: parserFor('all'), emphasis: parserFor('emphasis') };
const TAGS: Record<string, InlineTag> = { strong: 'strong', em: 'em', underline: 'u', strikethrough: 's' };
const LAST_DATE = 8.64e15;

type Parser = ReturnType<typeof SimpleMarkdown.parserFor>;
type Node = ReturnType<Parser>[number];

export function parseInline(markdown: string, syntax: Syntax = 'all'): Prose[] {
  return childrenOf(PARSERS[syntax](markdown, { inline: true }));
}

function parserFor(syntax: Syntax): Parser {
  const rules = Object.entries(rulesExtended).filter(([name]) => !LEFT_OUT.includes(name));
  return SimpleMarkdown.parserFor(Object.fromEntries(rules.map(([name, rule]) => [name, adapted(name, rule, syntax)])));
}

function adapted(name: string, rule: Rule, syntax: Syntax): Rule {
  const isText = syntax === 'emphasis' && NOT_EMPHASIS.includes(name);
  return {
    ...rule,
    match: isText && name === 'link' ? (source) => PLAIN_LINK.exec(source) : rule.match,
    parse(capture, parseInside, state) {
      const depth = Number(state.depth ?? 0);
      if (isText || depth > DEEPEST) return { type: 'text', content: capture[0] };
      return rule.parse(capture, parseInside, { ...state, depth: depth + 1 });
    },
  };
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
