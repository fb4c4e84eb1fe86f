/** Lackey's `.dek` and Cockatrice's `.cod`. */
import { type XMLMetaData, XMLParser, XMLValidator } from 'fast-xml-parser';
import { cleanName, wholeNumberIn } from '../../clean-text.ts';
import { LIST_LIMITS } from '../../deck-rows.ts';
import { accepted, type Parsed, refusal } from '../../problem.ts';
import type { DeckList, Entry } from './entry.ts';
import { zoneNamed } from './headings.ts';

const MOST_NESTING = 10;
const POSITION = XMLParser.getMetaDataSymbol() as symbol;

interface Element {
  tag: string;
  attributes: Partial<Record<string, string>>;
  children: Element[];
  text: string;
  offset: number;
}

/** As the parser gives it: the children are under the tag's name, and the attributes under `:@`. */
type ParsedNode = Record<string | symbol, unknown>;

const parser = new XMLParser({
  preserveOrder: true,
  captureMetaData: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  htmlEntities: true,
  ignorePiTags: true,
  maxNestedTags: MOST_NESTING,
});

export function isXml(text: string): boolean {
  return /^\s*<[?!a-z]/i.test(text);
}

export function readXmlList(text: string): Parsed<DeckList> {
  const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length;
  // No deck builder defines entities, and they are how a small file is made to stand for gigabytes.
  const entity = text.search(/<!ENTITY/i);
  if (entity >= 0) return refusal('xml-entities', { line: lineAt(entity) });
  if (!/<(?:deck|cockatrice_deck)[\s>]/i.test(text)) return refusal('xml-not-a-deck', {});
  const root = rootOf(text);
  if (!root.ok) return root;

  const cards = root.value.children.flatMap((zone) => childrenOf(zone, 'card').map((card) => ({ zone, card })));
  if (cards.length > LIST_LIMITS.lines) return refusal('too-many-rows', {}, { most: LIST_LIMITS.lines });
  const entries = cards.map(({ zone, card }) => ({
    ...entryOf(card),
    zone: zoneNamed(zone.attributes.name ?? '') ?? 'aside',
    line: lineAt(card.offset),
  }));
  return accepted({ title: childrenOf(root.value, 'deckname')[0]?.text || undefined, entries });
}

function rootOf(text: string): Parsed<Element> {
  const indent = text.length - text.trimStart().length;
  const valid = XMLValidator.validate(text.slice(indent));
  if (valid !== true) {
    const line = valid.err.line + text.slice(0, indent).split('\n').length - 1;
    return refusal('xml-syntax', { line }, { value: text.split('\n')[line - 1] ?? '' });
  }
  try {
    const root = elementsOf(parser.parse(text)).find(({ tag }) => tag.endsWith('deck'));
    return root ? accepted(root) : refusal('xml-not-a-deck', {});
  } catch {
    // It is well formed, but nested or named as no deck is.
    return refusal('xml-not-a-deck', {});
  }
}

function elementsOf(nodes: ParsedNode[]): Element[] {
  return nodes.flatMap((node) => {
    const tag = Object.keys(node).find((key) => key !== ':@') ?? '';
    const inside = node[tag];
    if (!Array.isArray(inside)) return [];
    return {
      tag: tag.toLowerCase(),
      attributes: node[':@'] ?? {},
      children: elementsOf(inside),
      text: cleanName(inside.map((child) => child['#text'] ?? '').join('')),
      offset: (node[POSITION] as XMLMetaData | undefined)?.startIndex ?? 0,
    };
  });
}

function childrenOf(parent: Element, tag: string): Element[] {
  return parent.children.filter((child) => child.tag === tag);
}

/** Lackey has an element for each copy, with children. Cockatrice has one for each name, with attributes. */
function entryOf(card: Element): Omit<Entry, 'line'> {
  const [name] = childrenOf(card, 'name');
  const figure = card.attributes.number ?? '1';
  const count = wholeNumberIn(figure);
  // A Ruler's id names the pictures of both faces: `ZZ-001-r,ZZ-001-j`.
  const id = name?.attributes.id?.split(',')[0]?.replace(/-[rj]$/i, '');
  const set = childrenOf(card, 'set')[0]?.text ?? card.attributes.setShortName;
  return {
    name: name?.text ?? cleanName(card.attributes.name ?? ''),
    count: count !== undefined && count >= 0 ? count : undefined,
    figure,
    printings: [id ?? '', set ?? ''].filter(Boolean),
  };
}
