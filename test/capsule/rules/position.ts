/**
 * A tiny builder of positions, so that tests read as rules:
 *
 *   position({ terrain: { c4: 'magma' }, south: { c3: { atk: 2000 } }, north: { c5: 'reef-crab' } }).play('move c3 c4')
 */
import { capsuleContent } from '../../../src/content/capsule.ts';
import { type Actor, SPECTATOR, seated, type Told } from '../../../src/engine/game.ts';
import { Stream } from '../../../src/engine/stream.ts';
import type { Action } from '../../../src/games/capsule/actions.ts';
import type { CapsuleMap, Monster, Setup } from '../../../src/games/capsule/content.ts';
import type { Event } from '../../../src/games/capsule/events.ts';
import { capsule } from '../../../src/games/capsule/game.ts';
import { bySquare, newCapsule, newSymbol, pieceAt } from '../../../src/games/capsule/pieces.ts';
import { SIDES, type Side, type Square } from '../../../src/games/capsule/squares.ts';
import type { State } from '../../../src/games/capsule/state.ts';
import { LEGEND, sizeOf, type Terrain } from '../../../src/games/capsule/terrain.ts';
import type { KnownPiece, MonsterPiece } from '../../../src/games/capsule/view.ts';

/** What a made-up monster is, but for what a test says of it. No terrain favours or spares it. */
const PLAIN = {
  icon: 'frog',
  level: 4,
  type: 'beast',
  attribute: 'light',
  hp: 2000,
  atk: 1000,
  def: 0,
  move: { pattern: ':: 3', cost: 10 },
  attack: { pattern: ':: 3', cost: 20 },
} as const;

/** `symbol`, a built-in monster's id, or a monster (`is`, or else a plain one) with changes. Summoned unless told. */
export type PieceSpec =
  string | (Partial<Monster> & { is?: string; capsule?: MonsterPiece['capsule']; hpLeft?: number });

export interface PositionSpec extends Partial<Pick<State, 'attacks' | 'turnLimit' | 'turn' | 'buttonOn'>> {
  /** A built-in map's id. Without it, 8 × 8 of cement and `terrain`. */
  map?: string;
  terrain?: Record<Square, Terrain>;
  /** A side given no Symbol has it in its left corner; given no monster, a closed capsule in its right corner. */
  south?: Record<Square, PieceSpec>;
  north?: Record<Square, PieceSpec>;
  /** South, with 100 AP, unless told. */
  active?: Side;
  ap?: number;
  seed?: string;
}

/** An action, or its short form: `summon c2`, `move c2 c4`, `attack c4 c5`, `ability c4 c4`, `end`. */
export type Step = Action | string;

/** A state, with what the last `play` told. Playing gives a new one. */
export class Position {
  readonly state: State;
  readonly told: Told<Event>[];
  readonly freeToUndo: boolean;
  readonly #random: Stream;

  constructor(state: State, random: Stream, told: Told<Event>[] = [], freeToUndo = true) {
    this.state = state;
    this.#random = random;
    this.told = told;
    this.freeToUndo = freeToUndo;
  }

  /** Each step is taken by whoever is awaited. A refusal throws. */
  play(...steps: Step[]): Position {
    let { state } = this;
    const told = [];
    let freeToUndo = true;
    for (const step of steps) {
      const outcome = capsule.apply(state, awaited(state), actionOf(step), this.#random);
      if (!outcome.ok) throw new Error(`${JSON.stringify(step)} was refused: ${JSON.stringify(outcome)}`);
      state = outcome.state;
      told.push(...outcome.events);
      freeToUndo &&= outcome.freeToUndo;
    }
    return new Position(state, this.#random, told, freeToUndo);
  }

  /** The reason and its details in one object, or nothing if the step is allowed. */
  refusal(step: Step, actor: Actor = awaited(this.state)) {
    const outcome = capsule.apply(this.state, actor, actionOf(step), this.#random);
    return outcome.ok ? undefined : { reason: outcome.reason, ...outcome.details };
  }

  at(square: Square) {
    return pieceAt(this.state, square) as MonsterPiece;
  }

  /** Undefined on an empty square. */
  hp(square: Square): number | undefined {
    return this.at(square)?.hp;
  }

  view(side?: Side) {
    return capsule.view(this.state, side ? seated(side) : SPECTATOR);
  }

  /** Where the listed actions of one type lead from a square, sorted. */
  listed(type: 'move' | 'attack' | 'ability', from: Square): Square[] {
    return capsule
      .legalActions(this.state, awaited(this.state))
      .flatMap((action) => (action.type === type && action.from === from ? action : []))
      .map((action) => (action.type === 'move' ? action.to : action.target))
      .sort();
  }

  events(...types: Event['type'][]): Event[] {
    return this.told.map(({ event }) => event).filter(({ type }) => types.length === 0 || types.includes(type));
  }
}

/** A match that nobody has deployed in yet. */
export function newMatch({ seed = 'seed', ...setup }: Partial<Setup> & { seed?: string } = {}): Position {
  const random = new Stream(seed);
  const defaults = {
    map: cementWith({}),
    monsters: capsuleContent().monsters,
    attacks: 'once',
    turnLimit: 40,
  } as const;
  return new Position(capsule.setup({ ...defaults, ...setup }, random).state, random);
}

/** A match in play. Its map is not checked, so that terrain can go anywhere. */
export function position(spec: PositionSpec = {}): Position {
  const { map: mapId, terrain = {}, south, north, active = 'south', ap = 100, seed = 'seed', ...rest } = spec;
  const map = mapId ? withId(capsuleContent().maps, mapId) : cementWith(terrain);
  const monsters = [...capsuleContent().monsters];
  const pieces = SIDES.flatMap((side) =>
    Object.entries(completed(spec[side] ?? {}, side, map)).map(([at, piece]) => build(side, at, piece, monsters)),
  ).sort(bySquare);
  const { state } = newMatch({ map, monsters });
  return new Position(
    { ...state, turn: 1, active, ap: { ...state.ap, [active]: ap }, pieces, ...rest },
    new Stream(seed),
  );
}

export function withId<Item extends { id: string }>(items: readonly Item[], id: string): Item {
  const found = items.find((item) => item.id === id);
  if (!found) throw new Error(`Nothing has the id "${id}"`);
  return found;
}

export function named(name: string) {
  return { en: name, fr: name, es: name, ru: name };
}

function cementWith(terrain: Record<Square, Terrain>): CapsuleMap {
  const spell = (square: Square) => Object.entries(LEGEND).find(([, kind]) => kind === terrain[square])?.[0] ?? '.';
  const rows = [...'87654321'].map((row) => [...'abcdefgh'].map((column) => spell(column + row)).join(''));
  return { id: 'yard', names: named('Yard'), rows };
}

function completed(pieces: Record<Square, PieceSpec>, side: Side, map: CapsuleMap): Record<Square, PieceSpec> {
  const row = side === 'south' ? 1 : sizeOf(map).height;
  const symbols = Object.values(pieces).map(
    (piece) => piece === 'symbol' || (piece as { is?: string }).is === 'symbol',
  );
  return {
    ...(symbols.includes(true) ? {} : { [`a${row}`]: 'symbol' }),
    ...(symbols.includes(false) ? {} : { [`h${row}`]: { is: 'ember-imp', capsule: 'closed' } }),
    ...pieces,
  };
}

/** A made-up or changed monster joins the roster, as `plain-c4` or the like. */
function build(side: Side, at: Square, spec: PieceSpec, roster: Monster[]): KnownPiece {
  const { is, capsule = 'open', hpLeft, ...changes } = typeof spec === 'string' ? { is: spec } : spec;
  const wounds = hpLeft === undefined ? {} : { hp: hpLeft };
  if (is === 'symbol') return { ...newSymbol(side, at), ...wounds };
  let monster: Monster = is ? withId(roster, is) : { ...PLAIN, id: 'plain', names: named('Plain') };
  if (!is || Object.keys(changes).length > 0) {
    monster = { ...monster, id: `${monster.id}-${at}`, ...changes };
    roster.push(monster);
  }
  return { ...newCapsule(side, at, monster), capsule, ...wounds };
}

function awaited(state: State): Actor {
  return seated(capsule.waitingOn(state)[0]?.seat ?? 'south');
}

function actionOf(step: Step): Action {
  if (typeof step !== 'string') return step;
  const [type, from, to] = step.split(' ');
  return capsule.schemas.action.parse({ type, at: from, from, to, target: to });
}
