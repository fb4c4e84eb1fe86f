import { droppedBy, type Group, isExplosion, type Modifier, overlap, type Range, sizeOf } from './group.ts';
import { LIMITS } from './limits.ts';
import { refuse } from './problem.ts';
import type { Scanner } from './scanner.ts';

const FATE: Range = { min: -1, max: 1 };
const MODIFIER = /k[hl]?|[dp][hl]|r[or]|min?|max?|!(?![!=\d])/y;
/** `x` is left for the end of the expression, where it gets a hint of its own. */
const UNKNOWN_MODIFIER = /!+[=\d]?|(?![xх][\d( ])\p{L}[\p{L}\d]*/uy;
const COMPARISON = /[<>]=?|[=≤≥]/y;
/** After a space, `<` may open a mention or an emoji in a comment. */
const COMPARISON_AHEAD = /[<>=≤≥]| +(?:[>=≤≥]|<(?![@#:/\p{L}]))/uy;

export function isDieLetter(character: string): boolean {
  return character === 'd' || character === 'к' || character === 'д';
}

/** Reads a group from its `d` on. Its count, which began at `start`, has been read. */
export function parseGroup(scanner: Scanner, start: number, count: number): Group {
  scanner.at++;
  const faces = parseFaces(scanner, start);
  if (count === 0 || sizeOf(faces) === 0) refuse('no-dice', scanner.since(start));
  const modifiers = parseModifiers(scanner, faces);
  const success =
    !endsGroup(scanner.next) && scanner.sees(COMPARISON_AHEAD) ? parseCondition(scanner, faces, scanner.at) : undefined;
  const written = scanner.plain.slice(start, scanner.at);
  const notation = faces === FATE ? written.replace('f', 'F') : written;
  return { kind: 'dice', notation, count, faces, modifiers, success, start, end: scanner.at };
}

function parseFaces(scanner: Scanner, start: number): Range {
  if (scanner.take('f')) return FATE;
  const max = scanner.take('%') ? 100 : (scanner.number() ?? refuse('missing-faces', scanner.since(start)));
  if (max > LIMITS.faces) refuse('too-many-faces', scanner.since(start));
  return { min: 1, max };
}

function parseModifiers(scanner: Scanner, faces: Range): Modifier[] {
  const modifiers: Modifier[] = [];
  for (let start = scanner.at; !endsGroup(scanner.next); start = scanner.at) {
    const name = scanner.match(MODIFIER);
    if (name === undefined) {
      if (scanner.match(UNKNOWN_MODIFIER)) refuse('unknown-modifier', scanner.since(start));
      break;
    }
    const modifier = parseModifier(scanner, name, faces);
    if (isExplosion(modifier) && modifiers.some(isExplosion)) refuse('unknown-modifier', scanner.since(start));
    if (isEndless(modifier, faces)) refuse('endless', scanner.since(start));
    modifiers.push(modifier);
    if (droppedBy(modifiers) > LIMITS.dice) refuse('too-many-dice', scanner.since(start));
  }
  return modifiers;
}

/** The commonest endings, which are spared the patterns. */
function endsGroup(next: string): boolean {
  return next === '' || next === '+' || next === '-' || next === ')';
}

function parseModifier(scanner: Scanner, name: string, faces: Range): Modifier {
  const start = scanner.at - name.length;
  if (name === '!') return { kind: 'explode' };
  if (name[0] === 'r') return { kind: 'reroll', on: parseCondition(scanner, faces, start), once: name === 'ro' };
  if (name[0] === 'm') {
    const limit = parseFace(scanner, faces, start);
    if (Math.abs(limit) > LIMITS.faces) refuse('too-many-faces', scanner.since(start));
    return { kind: 'clamp', to: name[1] === 'i' ? { min: limit, max: Infinity } : { min: -Infinity, max: limit } };
  }
  const end = name[1] === 'l' ? 'lowest' : 'highest';
  const count = scanner.number() ?? 1;
  if (count > LIMITS.dice) refuse('too-many-dice', scanner.since(start));
  return { kind: name[0] === 'k' ? 'keep' : 'drop', end, count };
}

/** A face, such as `1`, or a comparison, such as `<=2`. */
function parseCondition(scanner: Scanner, faces: Range, start: number): Range {
  if (scanner.sees(COMPARISON_AHEAD)) scanner.skipSpaces();
  const comparison = scanner.match(COMPARISON);
  if (comparison) scanner.skipSpaces();
  const face = parseFace(scanner, faces, start);
  if (comparison === '<') return { min: -Infinity, max: face - 1 };
  if (comparison === '>') return { min: face + 1, max: Infinity };
  if (comparison === '<=' || comparison === '≤') return { min: -Infinity, max: face };
  if (comparison === '>=' || comparison === '≥') return { min: face, max: Infinity };
  return { min: face, max: face };
}

/** Only Fate dice have a face below zero. */
function parseFace(scanner: Scanner, faces: Range, start: number): number {
  const isNegative = faces === FATE && scanner.take('-');
  const face = scanner.number() ?? refuse('missing-number', scanner.since(start));
  return isNegative ? 0 - face : face;
}

function isEndless(modifier: Modifier, faces: Range): boolean {
  if (modifier.kind === 'explode') return sizeOf(faces) === 1;
  return modifier.kind === 'reroll' && !modifier.once && sizeOf(overlap(faces, modifier.on)) === sizeOf(faces);
}
