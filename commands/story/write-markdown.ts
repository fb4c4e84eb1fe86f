/** Writes parsed prose out again as markdown, in which only its emphasis and its layout are syntax. */
import type { Prose, Reference, Tag } from '../../src/text/prose.ts';

export interface Dialect {
  text(text: string): string;
  address(url: string): string;
  reference(reference: Reference): string;
  marks: Partial<Record<Tag | 'spoiler', string>>;
  /** Between two paragraphs. */
  gap: string;
}

export function writeBlocks(blocks: readonly Prose[], dialect: Dialect): string {
  return blocks.reduce<string>((written, block) => {
    const text = writeBlock(block, dialect);
    return written && text ? `${written}${isTagged(block, 'small') ? '\n' : dialect.gap}${text}` : written || text;
  }, '');
}

export function isTagged(node: Prose, tag: Tag): node is Extract<Prose, { kind: 'element' }> {
  return typeof node !== 'string' && node.kind === 'element' && node.tag === tag;
}

export function writeInline(nodes: readonly Prose[], dialect: Dialect): string {
  return nodes.map((node) => writeNode(node, dialect)).join('');
}

export function quoted(markdown: string): string {
  return markdown.replace(/^/gm, '> ');
}

function writeBlock(block: Prose, dialect: Dialect): string {
  if (typeof block === 'string' || !('children' in block)) return writeNode(block, dialect);
  const tag = block.kind === 'element' ? block.tag : block.kind;
  if (tag === 'blockquote') return quoted(writeBlocks(block.children, dialect));
  if (tag !== 'ul' && tag !== 'numbered') return writeInline(block.children, dialect).trim();
  const bullet = (index: number): string => (block.kind === 'numbered' ? `${block.start + index}.` : '-');
  return block.children.map((item, index) => `${bullet(index)} ${writeNode(item, dialect)}`).join('\n');
}

function writeNode(node: Prose, dialect: Dialect): string {
  if (typeof node === 'string') return dialect.text(node);
  if (!('children' in node)) return dialect.reference(node);
  if (node.kind === 'link' && !node.isMasked) return dialect.address(node.url);
  const tag = node.kind === 'element' ? node.tag : node.kind;
  if (tag === 'ul' || tag === 'numbered') return `\n${writeBlock(node, dialect).replace(/^/gm, '  ')}`;
  const mark = (tag !== 'link' && dialect.marks[tag]) || '';
  // A mark has to touch its words. Each line has its own pair, so that lines can be parted.
  return writeInline(node.children, dialect).replace(/\S(?:.*\S)?/g, (words) => `${mark}${words}${mark}`);
}
