/** Reading YAML and JSON into a tree of text, in which everything knows its line. */
import { Composer, type CST, isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import { isJson, relaxedJson, relaxedYaml } from './document-syntax.ts';
import { accepted, type Parsed, type Place, type Refusal, refusal } from './problem.ts';

/** Numbers and booleans stay as they were written, so that `No` and `007` can be names. Null is empty text. */
export interface Piece {
  text: string;
  place: Place;
}

export interface Entry {
  key: Piece;
  value: Tree;
}

/** A map keeps its order, and any repeated key. */
export type Tree = Piece | { items: Tree[]; place: Place } | { entries: Entry[]; place: Place };

interface DocumentLimits {
  nesting: number;
  /** Keys, values, lists and maps, counting all that an alias stands for each time that it is used. */
  values: number;
  aliases: number;
}

const NULL = /^(?:~|null|Null|NULL)$/;
/** Generous for the spaces and punctuation around a value. */
const LEXEMES_PER_VALUE = 6;
const CHARACTERS_PER_VALUE = 50;

/** One tree for each document of a YAML file, or each line of JSON Lines. */
export function readDocuments(written: string, limits: DocumentLimits): Parsed<Tree[]> {
  const text = isJson(written) ? relaxedJson(written) : relaxedYaml(written);
  const lines = new LineCounter();
  const placeAt = (offset: number): Place => ({ line: lines.linePos(offset).line });
  const tokens = tokensOf(text, lines, limits);
  if (!tokens.ok) return tokens;

  const builder = new TreeBuilder(placeAt, limits);
  const trees: Tree[] = [];
  for (const document of new Composer({ schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false }).compose(
    tokens.value,
  )) {
    // Errors after the first are mostly its echoes.
    const [error] = document.errors;
    if (error) {
      const place = placeAt(Math.min(error.pos[0], text.trimEnd().length));
      const value = text.split('\n')[(place.line ?? 1) - 1] ?? '';
      if (!isJson(written) && /^ *\t/.test(value)) return refusal('tab-indent', place);
      return refusal(isJson(written) ? 'json-syntax' : 'yaml-syntax', place, { value });
    }
    trees.push(builder.build(document.contents, placeAt(document.range[0])));
    if (builder.failure) return builder.failure;
  }
  return accepted(trees);
}

/** Feeds the parser by hand, to stop as soon as a file is too deep or too long. */
function tokensOf(text: string, lines: LineCounter, limits: DocumentLimits): Parsed<CST.Token[]> {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  let lexemesLeft = limits.values * LEXEMES_PER_VALUE;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > limits.nesting + 2) {
      return refusal('too-deep', { line: lines.lineStarts.length }, { most: limits.nesting });
    }
    if (--lexemesLeft < 0) return refusal('too-many-values', {}, { most: limits.values });
    if (tokens.at(-1)?.type === 'error') break;
  }
  return accepted([...tokens, ...parser.end()]);
}

class TreeBuilder {
  failure: Refusal | undefined;
  readonly #anchors = new Map<string, { tree: Tree; size: number }>();
  #values = 0;
  #aliases = 0;

  constructor(
    private readonly placeAt: (offset: number) => Place,
    private readonly limits: DocumentLimits,
  ) {}

  build(node: unknown, near: Place): Tree {
    if (this.failure || !isNode(node)) return { text: '', place: near };
    const place = node.range ? this.placeAt(node.range[0]) : near;
    const before = this.#values++;
    const tree = isAlias(node) ? this.#resolve(node.source, place) : this.#convert(node, place);
    // An anchor is known only once it is complete, so nothing can contain itself.
    if (node.anchor) this.#anchors.set(node.anchor, { tree, size: this.#values - before });
    if (this.#values > this.limits.values)
      this.failure ??= refusal('too-many-values', place, { most: this.limits.values });
    return tree;
  }

  #convert(node: unknown, place: Place): Tree {
    if (isSeq(node)) return { items: node.items.map((item) => this.build(item, place)), place };
    if (isMap(node))
      return { entries: merged(node.items.map(({ key, value }) => this.#entry(key, value, place))), place };
    const text = isScalar(node) ? (node.source ?? '') : '';
    // Long text weighs more, or aliases could make a small file stand for gigabytes.
    this.#values += Math.floor(text.length / CHARACTERS_PER_VALUE);
    return { text: isScalar(node) && node.type === 'PLAIN' && NULL.test(text) ? '' : text, place };
  }

  #entry(keyNode: unknown, valueNode: unknown, near: Place): Entry {
    const key = this.build(keyNode, near);
    // In `{ eagle:2 }`, YAML sees one key and no value.
    const colon = 'text' in key && valueNode === null ? key.text.indexOf(':') : -1;
    if ('text' in key && colon > 0) {
      return { key: { ...key, text: key.text.slice(0, colon) }, value: { ...key, text: key.text.slice(colon + 1) } };
    }
    return { key: 'text' in key ? key : { text: '', place: key.place }, value: this.build(valueNode, key.place) };
  }

  #resolve(name: string, place: Place): Tree {
    const anchored = this.#anchors.get(name);
    if (!anchored) this.failure = refusal('unknown-alias', place, { value: `*${name}` });
    if (++this.#aliases > this.limits.aliases)
      this.failure = refusal('too-many-aliases', place, { most: this.limits.aliases });
    this.#values += anchored?.size ?? 0;
    return anchored?.tree ?? { text: '', place };
  }
}

/** YAML's `<<: *base`: a map's own keys win, and then the earlier base. */
function merged(entries: Entry[]): Entry[] {
  const isMerge = ({ key, value }: Entry): boolean => key.text === '<<' && !('text' in value);
  const own = entries.filter((entry) => !isMerge(entry));
  const taken = new Set(own.map(({ key }) => key.text));
  const inherited = entries
    .filter(isMerge)
    .flatMap(({ value }) => ('items' in value ? value.items : [value]))
    .flatMap((base) => ('entries' in base ? base.entries : []))
    .filter(({ key }) => !taken.has(key.text) && taken.add(key.text));
  return [...own, ...inherited];
}
