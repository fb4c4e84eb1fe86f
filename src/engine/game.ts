/**
 * The contract between the table and a game's rules. Everything here is plain data that survives JSON, and every
 * method is pure: the same arguments and the same random stream give the same answer.
 */
import type { z } from 'zod';
import type { Random } from './random.ts';

/** A place at the table. State is keyed by seat and never by user, so that a player can be replaced. */
export type Seat = string;

export type Actor =
  { kind: 'seat'; seat: Seat } | { kind: 'gm' } | { kind: 'bystander'; id: string } | { kind: 'clock' };

export type Viewer = { kind: 'seat'; seat: Seat } | { kind: 'gm' } | { kind: 'spectator' };

export type Audience = 'everyone' | { seats: Seat[]; gm: boolean };

/** Something that happened. Its audience is fixed when it is made, so nothing has to be censored later. */
export interface Told<Event> {
  audience: Audience;
  event: Event;
}

/** The types that make up one game, named once so that the rest of the code takes a single type parameter. */
export interface GameTypes {
  setup: unknown;
  /** An object. Undo saves only those of its fields that an action changes. */
  state: unknown;
  action: unknown;
  event: unknown;
  view: unknown;
}

export interface Refusal<Reason extends string = string> {
  ok: false;
  reason: Reason;
  /** Figures for the explanation. They are shown to the actor, so they hold nothing hidden from the actor. */
  details: Record<string, string | number>;
}

export interface Started<T extends GameTypes> {
  state: T['state'];
  events: Told<T['event']>[];
}

export interface Applied<T extends GameTypes> extends Started<T> {
  ok: true;
  /** True only if the action drew no randomness and depended on nothing hidden from its actor. */
  freeToUndo: boolean;
  /** A new round has begun: everyone who is awaited is called, even those who were awaited already. */
  newRound?: boolean;
}

export interface Awaited<Action> {
  seat: Seat;
  /** What can be done for a seat that does not answer, at the least cost to it. */
  harmless?: Action;
}

export interface Result {
  /** Empty for a draw. */
  winners: Seat[];
  reason: string;
}

export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** In the order in which they are given out: the challenger takes the first. None if seats come and go. */
  readonly seats: readonly Seat[];
  readonly schemas: { state: z.ZodType<T['state']>; action: z.ZodType<T['action']> };

  setup(setup: T['setup'], random: Random): Started<T>;
  /** Everyone who is awaited; nobody once there is a result. */
  waitingOn(state: T['state']): Awaited<T['action']>[];
  /** The ordinary moves. Free-form actions are judged by `apply`, and never listed. */
  legalActions(state: T['state'], actor: Actor): T['action'][];
  /** The only judge. It never changes the state that it is given. */
  apply(state: T['state'], actor: Actor, action: T['action'], random: Random): Applied<T> | Refusal;
  /** Built by picking the fields that the viewer may see, never by blanking a copy. */
  view(state: T['state'], viewer: Viewer): T['view'];
  result(state: T['state']): Result | undefined;
}

/** What a game adds so that a computer can play it from a seat's view alone. */
export interface SearchableGame<T extends GameTypes = GameTypes> extends Game<T> {
  /** How well a seat stands, from 0 (lost) to 1 (won). */
  score(state: T['state'], seat: Seat): number;
  /** A state that gives this view, and the same legal actions, with the hidden parts drawn at random. */
  guess(view: T['view'], random: Random): T['state'];
  readonly thinking: Thinking<T>;
}

/** A step is one action applied. */
export interface Thinking<T extends GameTypes> {
  /** For each decision at `hard`, so that a turn takes about half a second. */
  steps: number;
  /** How many a move gets in one guessed world. Few suit a game of chance, and many one of combinations. */
  stepsPerGuess: number;
  /** A move that can have this many in a world is judged after the opponent's next turn too. */
  stepsToForesee?: number;
  /** The search looks ahead until this rises, and then asks for the `score`. */
  turnOf(state: T['state']): number;
}

export const SPECTATOR: Viewer = { kind: 'spectator' };

/** A seat, as an actor or as a viewer. */
export function seated(seat: Seat): { kind: 'seat'; seat: Seat } {
  return { kind: 'seat', seat };
}

/** Where a game waits on its GM, `waitingOn` names this seat. */
export const GM_SEAT: Seat = 'gm';

/** Who acts, or looks on, from a seat that `waitingOn` names. */
export function occupantOf(seat: Seat): { kind: 'seat'; seat: Seat } | { kind: 'gm' } {
  return seat === GM_SEAT ? { kind: 'gm' } : seated(seat);
}

export function seatOf(actor: Actor): Seat | undefined {
  return actor.kind === 'seat' ? actor.seat : actor.kind === 'gm' ? GM_SEAT : undefined;
}

export function toGm<Event>(event: Event): Told<Event> {
  return { audience: { seats: [], gm: true }, event };
}

export function refuse<Reason extends string>(reason: Reason, details: Refusal['details'] = {}): Refusal<Reason> {
  return { ok: false, reason, details };
}

/** `refuse`, for a game that says which details go with each of its reasons. */
export type RefuseWith<Details> = <Reason extends keyof Details & string>(
  reason: Reason,
  details: Details[Reason],
) => Refusal<keyof Details & string>;

export function toEveryone<Event>(event: Event): Told<Event> {
  return { audience: 'everyone', event };
}

export function toSeat<Event>(seat: Seat, event: Event): Told<Event> {
  return { audience: { seats: [seat], gm: false }, event };
}

export function eventsFor<Event>(viewer: Viewer, told: readonly Told<Event>[]): Event[] {
  return told.filter(({ audience }) => isIn(audience, viewer)).map(({ event }) => event);
}

function isIn(audience: Audience, viewer: Viewer): boolean {
  if (audience === 'everyone') return true;
  return viewer.kind === 'seat' ? audience.seats.includes(viewer.seat) : viewer.kind === 'gm' && audience.gm;
}
