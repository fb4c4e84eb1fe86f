/** The same whole matches, replayed through our engine and through boardgame.io's reducer with our rules as its move. */
import { deepStrictEqual } from 'node:assert';
import type { Game } from 'boardgame.io';
import type * as Core from 'boardgame.io/dist/types/packages/core.js';
import type * as Internal from 'boardgame.io/dist/types/packages/internal.js';
import type * as Immer from 'immer';
import { capsuleContent } from '../../src/content/capsule.ts';
import { seated } from '../../src/engine/game.ts';
import { pick, type Random } from '../../src/engine/random.ts';
import { type Contestant, playOut } from '../../src/engine/self-play.ts';
import { Stream } from '../../src/engine/stream.ts';
import type { Action } from '../../src/games/capsule/actions.ts';
import { DEFAULT_TURN_LIMIT, type Setup } from '../../src/games/capsule/content.ts';
import { capsule } from '../../src/games/capsule/game.ts';
import type { State } from '../../src/games/capsule/state.ts';
import type { CapsuleTypes } from '../../src/games/capsule/types.ts';
import type { Row } from '../benchmark.ts';
import { requirePeer } from '../peers.ts';
import { compareRates } from '../sampling.ts';

interface Recording {
  seed: string;
  opening: State;
  moves: { seat: string; action: Action }[];
}

export async function measure(): Promise<Row[]> {
  const { maps, monsters } = capsuleContent();
  const matches = maps.map((map) => record({ map, monsters, attacks: 'once', turnLimit: DEFAULT_TURN_LIMIT }));
  // boardgame.io freezes what it is given, so it has copies.
  const mounted = structuredClone(matches).map(mount);
  const replayOurs = (): State[] => matches.map(replay);
  const replayTheirs = (): State[] => mounted.map((replayMounted) => replayMounted());
  deepStrictEqual(replayTheirs(), replayOurs());

  const actions = matches.flatMap(({ moves }) => moves).length;
  const [ours, theirs] = await compareRates(replayOurs, replayTheirs);
  return [
    {
      work: 'Capsule Monsters actions in the engine',
      unit: 'a second',
      ours: ours * actions,
      beside: { name: 'boardgame.io', value: theirs * actions },
      target: { atLeast: 5 },
    },
  ];
}

function record(setup: Setup): Recording {
  const seed = setup.map.id;
  const moves: Recording['moves'] = [];
  const player: Contestant<CapsuleTypes> = {
    random: new Stream(`${seed}/players`),
    choose({ seat, legal }, random) {
      const action = pick(random, legal);
      moves.push({ seat, action });
      return action;
    },
  };
  playOut(capsule, setup, { south: player, north: player }, new Stream(seed));
  return { seed, opening: capsule.setup(setup, new Stream(seed)).state, moves };
}

function replay({ seed, opening, moves }: Recording): State {
  const random = new Stream(seed);
  let state = opening;
  for (const { seat, action } of moves) {
    const applied = capsule.apply(state, seated(seat), action, random);
    if (!applied.ok || capsule.result(state)) throw new Error('A recorded action was refused');
    state = applied.state;
  }
  return state;
}

/** At its fastest: the bare reducer, with no client and no undo, and with our rules reading past Immer's proxy. */
function mount({ seed, opening, moves }: Recording): () => State {
  const { ActivePlayers, INVALID_MOVE }: typeof Core = requirePeer('boardgame.io/core');
  const { CreateGameReducer, InitializeGame }: typeof Internal = requirePeer('boardgame.io/internal');
  const { original }: typeof Immer = requirePeer('immer');
  let random: Random;
  const game: Game<State> = {
    setup: () => opening,
    moves: {
      act({ G }, seat: string, action: Action) {
        const applied = capsule.apply(original(G) as State, seated(seat), action, random);
        return applied.ok ? applied.state : INVALID_MOVE;
      },
    },
    turn: { activePlayers: ActivePlayers.ALL },
    endIf: ({ G }) => capsule.result(G),
    disableUndo: true,
  };
  const reducer = CreateGameReducer({ game });
  const initial = InitializeGame({ game, numPlayers: capsule.seats.length });
  return () => {
    random = new Stream(seed);
    let state = initial;
    for (const { seat, action } of moves) {
      const playerID = String(capsule.seats.indexOf(seat));
      state = reducer(state, { type: 'MAKE_MOVE', payload: { type: 'act', args: [seat, action], playerID } });
    }
    return state.G;
  };
}
