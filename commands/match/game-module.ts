/** All that the bot needs to put a game's rules on Discord. It is given views and events, never state. */
import type { Picture } from '../../renderers/picture.ts';
import type { Game, GameTypes, Refusal, Result, SearchableGame, Seat } from '../../src/engine/game.ts';
import type { Section, Shelf } from '../../src/packs/section.ts';
import type { Match } from '../../src/table/match.ts';
import type { Table } from '../../src/table/table.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Command, Listed, Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import type { PressHandler } from '../kit/control.ts';
import type { Given } from '../kit/given.ts';
import type { Button, Choice, Form } from '../kit/message.ts';
import type { Topic } from '../kit/topics.ts';
import type { Starting } from './starting.ts';

/** It supplies the Fluent message `GAME-title`, where GAME is its game's id. */
export interface MatchModule<T extends GameTypes = GameTypes> {
  game: Game<T>;
  rules: Topic[];
  /** The topic that a panel's **Rules** button opens, if not the first. */
  rulesInPlay?: string;
  /**
   * For a match that a GM starts, sees all of, and ends. Nobody resigns from it. It supplies the Fluent messages
   * `GAME-occasion` (what one is called), `GAME-refused-no-seat` and `GAME-refused-other-seat`, since its players are
   * not two opponents.
   */
  referee?: {
    /** The heading once it is over. */
    closing(stage: Stage<T>): Markup;
    /** Carries each action, and each undo, over to the campaign, in the same commit. */
    afterChange(context: Context, table: Table, match: Match<T>): Promise<void>;
  };
  /** Runs once, in the commit that ends a match, however it ends. The place for rewards. */
  concluded?(context: Context, table: Table, match: Match<T>): Promise<void>;
  /**
   * For a game that onlookers can join, each at a seat of their own, with one press on the public position. It
   * supplies the Fluent message `GAME-button-join`.
   */
  guests?: {
    /** What the newcomer's seat does first. The rules may refuse it. */
    arrival(context: Context): Promise<T['action']>;
  };
  /**
   * A wait that ends by itself, after `share` of the table's pace, with an action of the clock's. It is read from the
   * public view, and starts anew when `key` changes.
   */
  timer?(view: T['view']): { key: string; share: number; action: T['action'] } | undefined;
  /** The dice of one action, a line a roll, for `/rolls`. */
  rolls?(stage: Stage<T>, events: T['event'][]): { seat: Seat; line: Markup }[];

  /** Tells the awaited players, publicly, what is wanted of them. */
  call(stage: Stage<T>, players: Markup): Markup;
  /** Where the match stands, in a few words. */
  progress(stage: Stage<T>): string;
  picture(stage: Stage<T>): Picture;
  /** All that the picture shows. */
  inWords(stage: Stage<T>): Markup[];
  /**
   * What one action's events come to, a line for each thing that happened. A line may run on in small print.
   * A game that leaves some actions untold supplies the Fluent message `GAME-untold`, which stands for one.
   */
  tell(stage: Stage<T>, events: T['event'][]): Markup[];
  /** Says why, and what can be done instead. */
  explain(desk: Desk<T>, refusal: Refusal): Markup;

  /** What a path decides, if it is complete. `given` holds a form's fields, or a command's options. */
  decide(desk: Desk<T>, path: Path, given: Given): Decision<T> | undefined;
  /** What a path shows when it decides nothing. A menu's own path shows the panel that holds that menu. */
  panel(desk: Desk<T>, path: Path): Panel;
}

/**
 * A game that starts with a challenge. It also supplies `command-GAME`, `command-GAME-start`, and
 * `GAME-result-REASON` for each way in which it can end.
 */
export interface GameModule<T extends GameTypes = GameTypes> extends MatchModule<T>, Starting<T> {
  game: SearchableGame<T>;
  shortcuts: Shortcut<T>[];
  /** What it offers outside a match's panel. `stageHere` is this channel's match of it, as the user may see it. */
  extras?(stageHere: (context: Context) => Promise<Stage<T> | undefined>): Extras;
  /** Whether the computer can take the seat whose view this is. It can, unless this says no. */
  suitsComputer?(view: T['view'], seat: Seat): boolean;
  /** What packs may add to it. */
  sections?: Section[];
  /** For `longtable check deck`. */
  checkDeck?(file: { name: string; bytes: Uint8Array }, shelf: Shelf, words: Words): Promise<Checked>;
}

export interface Extras {
  /** Subcommands of `/GAME`. */
  commands?: Command[];
  /** Subcommands of `/gm`. */
  gmCommands?: Command[];
  presses?: PressHandler[];
}

export interface Checked {
  problems: { where: string; message: string }[];
  /** What was read, the same however the file was written. */
  value: unknown;
  /** The same, for a person. */
  summary: string[];
}

/** Among the lines that are told: what came before gets a public message of its own, above the next position. */
export const MESSAGE_BREAK = md``;

/** A match as one viewer sees it. */
export interface Stage<T extends GameTypes> {
  matchId: number;
  view: T['view'];
  words: Words;
  names: Record<Seat, string>;
  /** It may come from the table, as a resignation does, and then the view knows nothing of it. */
  result: Result | undefined;
}

/** A match as one of its players sees it. */
export interface Desk<T extends GameTypes> extends Stage<T> {
  seat: Seat;
  /** All that this user may play. Whoever has the GM's seat has the GM's view from each. */
  seats: Seat[];
  legal: T['action'][];
  draft: unknown;
}

/** Where a player is in a panel, such as `['move', 'c2', 'c4']`. Controls and commands both come down to one. */
export type Path = readonly string[];

export interface Move<T extends GameTypes> {
  action: T['action'];
  /** Another of the user's seats, to make it from. */
  seat?: Seat;
  /** The panel to show afterwards. With an empty path, a user who is wanted at another seat is taken there. */
  next: Path;
  /** Taken straight afterwards, as far as the rules still allow. */
  also?: { seat: Seat; action: T['action'] }[];
  /** Asked once afterwards: the answer, already given in a command, to a question that the action has raised. */
  follow?(desk: Desk<T>): T['action'] | undefined;
  /** For an action that has nothing to do with the draft. */
  keepsDraft?: boolean;
}

/** A draft is kept for this seat alone, until it acts. */
export type Decision<T extends GameTypes> =
  Move<T> | { draft: unknown; next: Path } | { form: Omit<Form, 'id'>; submitsTo: Path };

export interface Panel {
  lines: Markup[];
  picture?: Picture;
  /** The seats that this user can change to, which take one of the rows. */
  otherSeats?: Choice[];
  /** Four at most. A menu may be of any length, and is paged. */
  rows: (PanelButton[] | PanelMenu)[];
  /** Two at most. They share the last row with the buttons that every game has. */
  footer: PanelButton[];
  /** It asks whether the user is sure, so it has no Undo, which would be taken for "no". */
  isQuestion?: boolean;
}

/** It follows a path, from another of the user's seats if it names one. With an id, it is some other control. */
export type PanelButton = (Omit<Button, 'id'> & { path: Path; seat?: Seat }) | Button;
/** With `most`, several may be picked at once, and all are added to the path, in no certain order. */
export type PanelMenu = { path: Path; placeholder: string; options: Choice[]; most?: number };

/** A subcommand that goes straight to a path. */
export interface Shortcut<T extends GameTypes> extends Listed {
  options: Option[];
  path(desk: Desk<T>, given: Given): Path;
  suggest(desk: Desk<T>, given: Given, option: string): Choice[];
}
