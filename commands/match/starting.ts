/** What a game says about the way from `/GAME start` to its set-up. */
import type { GameTypes, Seat } from '../../src/engine/game.ts';
import type { Random } from '../../src/engine/random.ts';
import type { MatchOptions, Player } from '../../src/table/schemas.ts';
import type { Words } from '../../src/text/words.ts';
import type { Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import type { Given } from '../kit/given.ts';
import type { Choice } from '../kit/message.ts';

export interface Starting<T extends GameTypes> {
  /** Its own options of `/GAME start`. */
  options: Option[];
  /** For the options that are `suggested`. */
  suggest?(context: Context, given: Given, option: string): Promise<Choice[]>;
  /**
   * Checks what the challenger asks for, and throws `Refused` if it cannot be had. What it gives back is kept as the
   * match's options. A rematch has the same ones, and the same entrants in the same order.
   */
  vet?(context: Context, proposal: Proposed): Promise<Vetted>;
  /** What a challenge says about the options that were chosen. */
  terms(options: MatchOptions, words: Words): string[];
  /** For a game to which each player brings something, such as a deck. */
  bringing?: Bringing;

  /** From our own content alone. Simulations use it, and matches of a game with no `prepare`. */
  makeSetup(options: MatchOptions, random: Random): T['setup'];
  /** Gathers what the campaign and the players add. It may throw `Refused`. */
  prepare?(context: Context, options: MatchOptions, entrants: [challenger: Entrant, other: Entrant]): Promise<Cast<T>>;
  /** How `longtable simulate` sets up a match, where the figures of balance need more than `makeSetup`. */
  trials?: Trials<T>;
}

export interface Proposed {
  options: MatchOptions;
  opponentId: string | undefined;
  againstComputer: boolean;
}

export interface Vetted {
  options: MatchOptions;
  /** Whom to ask, if the challenger named nobody. */
  opponentId?: string;
}

/** It supplies the Fluent messages `GAME-button-accept-with` and `GAME-menu-bring`. */
export interface Bringing {
  /** The option of `/GAME start` that names the challenger's. */
  option: string;
  /** What this user could bring. */
  choices(context: Context, options: MatchOptions): Promise<Choice[]>;
}

export interface Entrant {
  player: Player;
  /** One of `Bringing.choices`, or what was typed. Without it they bring their usual one, or any of ours. */
  brings: string | undefined;
  /** It has no records of its own, and its `userId` is nobody's. */
  isComputer: boolean;
}

export interface Cast<T extends GameTypes> {
  /**
   * By default the challenger has the game's first seat, and the other its second. Whoever is given `GM_SEAT` sees all,
   * and judges requests to undo.
   */
  seating?: Record<Seat, Player>;
  /** Added to the match's options, for `concluded` to read. A rematch does not keep them. */
  notes?: MatchOptions;
  makeSetup(random: Random): T['setup'];
}

export interface Trials<T extends GameTypes> {
  /** The options of one of a run of matches, such as the pair of decks whose turn it is. Those asked for win. */
  optionsFor?(number: number): MatchOptions;
  /** What a seat played with, such as its faction or its monsters. Wins are counted for each. */
  fielded(finalView: T['view'], seat: Seat): string[];
}
