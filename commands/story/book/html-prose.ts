/** Parsed prose as HTML. No text of a user's becomes a tag, an attribute or a link. */
import type { Prose } from '../../../src/text/prose.ts';
import type { Sources } from './format.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? '');
}

export function htmlOf(nodes: readonly Prose[], nameOf: Sources['nameOf']): string {
  return nodes.map((node) => nodeHtml(node, nameOf)).join('');
}

function nodeHtml(node: Prose, nameOf: Sources['nameOf']): string {
  if (typeof node === 'string') return escaped(node).replaceAll('\n', '<br>');
  if (!('children' in node)) return escaped(nameOf(node));
  if (node.kind === 'element' && node.tag === 'p') {
    const paragraphs = paragraphsOf(node.children).map((paragraph) => htmlOf(paragraph, nameOf));
    return paragraphs.map((html) => html && `<p>${html}</p>`).join('');
  }
  const inside = htmlOf(node.children, nameOf);
  switch (node.kind) {
    case 'element':
      return `<${node.tag}>${inside}</${node.tag}>`;
    case 'numbered':
      return `<ol start="${node.start}">${inside}</ol>`;
    case 'spoiler':
      return `<span class="spoiler" tabindex="0">${inside}</span>`;
    case 'link':
      return inside;
  }
}

/** An empty line begins a new paragraph. */
function paragraphsOf(nodes: readonly Prose[]): Prose[][] {
  const paragraphs: Prose[][] = [[]];
  for (const node of nodes) {
    const [first = '', ...rest] = typeof node === 'string' ? node.split(/\n\s*\n/) : [node];
    paragraphs.at(-1)?.push(first);
    paragraphs.push(...rest.map((text) => [text]));
  }
  return paragraphs;
}
