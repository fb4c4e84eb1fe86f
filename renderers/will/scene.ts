/** A view, made ready to be drawn. */
import type { Result } from '../../src/engine/game.ts';
import { opponentOf, type Piece, SIDES, type Side } from '../../src/games/will/parts.ts';
import { abilitiesOf } from '../../src/games/will/texts.ts';
import { type FieldCard, faceOf, type View } from '../../src/games/will/view.ts';
import type { Face } from '../../src/games/will/vocabulary/card.ts';
import type { Words } from '../../src/text/words.ts';
import { drawableName } from '../kit/names.ts';
import { chaseOf, countersText, fieldCard, isStone, isUnit, numberingOf, pieceName, type Seen } from './labels.ts';
import { type Badge, iconOf } from './look.ts';
import { signsIn } from './pips.ts';
import { drawable } from './prose.ts';
import { costSigns, letterOf } from './wording/terms.ts';

export interface BoardOptions {
  words: Words;
  names: Partial<Record<Side, string>>;
  result?: Result;
  /** The ids of the cards that can be played or used now. */
  usable?: number[];
}

export interface Scene extends Seen {
  names: Record<Side, string>;
  result: Result | undefined;
  /** The viewer's side, or else South. */
  near: Side;
  far: Side;
  fields: Record<Side, Tile[]>;
  hand: Tile[] | undefined;
}

export type Role = 'attacker' | 'blocker' | 'target' | 'usable';

export interface Figure {
  value: number;
  /** Against what is printed. */
  change: number;
}

export interface Tile {
  name: string;
  /** What tells it from its namesakes, and so is never cut off. */
  numbering: string;
  icon: string;
  /** Those of its attributes. */
  signs: string[];
  /** In hand only. */
  cost: string[];
  isRuler: boolean;
  isRested: boolean;
  figures: [atk: Figure, def: Figure] | undefined;
  /** In place of figures. */
  kind: string;
  counters: string;
  badges: Badge[];
  role: Role | undefined;
}

export function sceneOf(view: View, { words, names: given, result, usable = [] }: BoardOptions): Scene {
  const [south = '', north = ''] = SIDES.map((side) =>
    drawableName(given[side] ?? '', words.text(`will-side-${side}`)),
  );
  const seen = { view, words, names: { south, north } };
  const near = view.mine?.seat ?? 'south';
  const field = (side: Side): Tile[] => cardsBeforeStones(view, side).map((card) => fieldTile(seen, card, usable));
  return {
    ...seen,
    result: result ?? view.result ?? undefined,
    near,
    far: opponentOf(near),
    fields: { south: field('south'), north: field('north') },
    hand: view.mine?.hand.map((piece) => handTile(seen, piece, usable)),
  };
}

/** The Ruler, the units and the rest, each followed by what is added to it. */
export function cardsBeforeStones(view: View, side: Side): FieldCard[] {
  const own = view.field.filter((card) => card.seat === side && !isStone(view, card));
  const rank = (card: FieldCard): number =>
    faceOf(view, card).type.endsWith('ruler') ? 0 : isUnit(view, card) ? 1 : 2;
  const loose = own.filter(({ host }) => !own.some(({ id, host: next }) => id === host && next === null));
  return loose
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((card) => [card, ...own.filter((each) => each.host === card.id && !loose.includes(each))]);
}

export function stonesOf(view: View, side: Side): FieldCard[] {
  return view.field.filter((card) => card.seat === side && isStone(view, card));
}

/** The signs of the will that a card can give. */
export function yieldOf(face: Face): string[] {
  const effects = abilitiesOf(face).flatMap((ability) => (ability.kind === 'activated' ? ability.effects : []));
  return [...new Set(effects.flatMap((effect) => (effect.do === 'produce' ? effect.will.map(letterOf) : [])))];
}

function handTile(seen: Seen, piece: Piece, usable: number[]): Tile {
  const face = faceOf(seen.view, piece);
  const figure = (value = 0): Figure => ({ value, change: 0 });
  return {
    name: drawable(seen.words.name(face.names)),
    numbering: numberingOf(seen, piece),
    icon: iconOf(face),
    signs: (face.attributes ?? []).map(letterOf),
    cost: signsIn(costSigns(face.cost)),
    isRuler: face.type.endsWith('ruler'),
    isRested: false,
    figures: isUnit(seen.view, piece) ? [figure(face.atk), figure(face.def)] : undefined,
    kind: seen.words.text(`will-type-${face.type}`),
    counters: '',
    badges: [...(face.manual ? ['manual' as const] : []), ...(face.keywords ?? [])],
    role: usable.includes(piece.id) ? 'usable' : undefined,
  };
}

function fieldTile(seen: Seen, card: FieldCard, usable: number[]): Tile {
  const { view } = seen;
  const { now, damage } = card;
  const { atk = 0, def = 0, manual } = faceOf(view, card);
  const printed = handTile(seen, card, usable);
  const host = fieldCard(view, card.host);
  const states = { rested: card.rested, manual, sick: card.sick && card.seat === view.active, frozen: card.frozen };
  return {
    ...printed,
    signs: now.attributes.map(letterOf),
    cost: [],
    isRested: card.rested,
    figures: printed.figures && [
      { value: now.atk, change: now.atk - atk },
      { value: now.def - damage, change: damage > 0 ? -damage : now.def - def },
    ],
    kind: host ? drawable(`+ ${pieceName(seen, host)}`) : printed.kind,
    counters: drawable(countersText(card)),
    badges: [...Object.entries(states).flatMap(([badge, holds]) => (holds ? [badge as Badge] : [])), ...now.keywords],
    role: roleOf(view, card.id) ?? printed.role,
  };
}

function roleOf(view: View, id: number): Role | undefined {
  const { battle } = view;
  if (battle?.attacker === id) return 'attacker';
  if (battle?.blocker === id) return 'blocker';
  const isAimedAt = battle?.target === id || chaseOf(view).some(({ targets }) => targets.flat().includes(id));
  return isAimedAt ? 'target' : undefined;
}
