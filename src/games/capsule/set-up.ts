/** The secret set-up (C2, C3). */
import { toSeat } from '../../engine/game.ts';
import { pick, type Random } from '../../engine/random.ts';
import type { Deployment } from './actions.ts';
import { levelsOf, type Setup, TEAM_LEVELS, TEAM_SIZE } from './content.ts';
import { STARTING_AP } from './costs.ts';
import { announce, type Draft } from './draft.ts';
import { monsterOf, newCapsule, newSymbol } from './pieces.ts';
import { whyOffBoard } from './reach.ts';
import { type Objection, refusal } from './refusals.ts';
import { opponentOf, SIDES, type Side } from './squares.ts';
import type { State } from './state.ts';
import { summoningArea } from './terrain.ts';
import { startTurn } from './turns.ts';
import type { KnownPiece } from './view.ts';

export function initialState({ map, monsters, attacks, turnLimit }: Setup): State {
  return {
    map,
    monsters,
    attacks,
    turnLimit,
    turn: 0,
    active: null,
    ap: { south: STARTING_AP, north: STARTING_AP },
    damageDealt: { south: 0, north: 0 },
    buttonOn: true,
    pieces: [],
    fallen: [],
    trail: { previous: [], current: [] },
    result: null,
  };
}

export function isReady(state: State, side: Side): boolean {
  return state.active !== null || state.pieces.some(({ seat }) => seat === side);
}

export function deployedPieces(setup: Setup, side: Side, { symbol, capsules }: Deployment): KnownPiece[] {
  return [newSymbol(side, symbol), ...capsules.map((each) => newCapsule(side, each.at, monsterOf(setup, each)))];
}

export function deploy(draft: Draft, { symbol, capsules }: Deployment, random: Random): Objection {
  const { state, actor } = draft;
  const team = capsules.map(({ monster }) => monster);
  const objection =
    whyWrongTeam(state, team) ?? whyWrongSquares(state, actor, [symbol, ...capsules.map(({ at }) => at)]);
  if (objection) return objection;

  state.pieces.push(...deployedPieces(state, actor, { symbol, capsules }));
  draft.events.push(toSeat(actor, { type: 'deployed', seat: actor, symbol, capsules }));
  announce(draft, { type: 'ready', seat: actor });
  if (isReady(state, opponentOf(actor))) tossCoin(draft, random);
  return undefined;
}

function tossCoin(draft: Draft, random: Random): void {
  const starter = pick(random, SIDES);
  draft.freeToUndo = false;
  announce(draft, { type: 'coin-tossed', starter });
  startTurn(draft, starter);
}

function whyWrongTeam({ monsters }: Setup, team: readonly string[]): Objection {
  if (team.length !== TEAM_SIZE) return refusal('team-size', { count: team.length, size: TEAM_SIZE });
  const unknown = team.find((monster) => !monsters.some(({ id }) => id === monster));
  if (unknown !== undefined) return refusal('unknown-monster', { monster: unknown });
  const twice = firstRepeat(team);
  if (twice !== undefined) return refusal('duplicate-monster', { monster: twice });
  const levels = levelsOf(monsters.filter(({ id }) => team.includes(id)));
  return levels > TEAM_LEVELS ? refusal('too-many-levels', { levels, most: TEAM_LEVELS }) : undefined;
}

function whyWrongSquares({ map }: Setup, side: Side, squares: readonly string[]): Objection {
  const area = summoningArea(map, side);
  const outside = squares.find((square) => !area.includes(square));
  if (outside !== undefined) {
    return (
      whyOffBoard(map, outside) ??
      refusal('outside-summoning-area', { square: outside, first: area[0] ?? '', last: area.at(-1) ?? '' })
    );
  }
  const shared = firstRepeat(squares);
  return shared === undefined ? undefined : refusal('square-shared', { square: shared });
}

function firstRepeat(texts: readonly string[]): string | undefined {
  return texts.find((text, index) => texts.indexOf(text) !== index);
}
