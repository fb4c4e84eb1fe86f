/** One action being carried out: a copy of the state, and what has been told so far. */
import { type Told, toEveryone, toSeat } from '../../engine/game.ts';
import { type Random, shuffled } from '../../engine/random.ts';
import type { Event, Named, Party } from './events.ts';
import { MOST_EVENTS } from './limits.ts';
import type { Decision, Option, Permanent, Piece, Side, Target } from './parts.ts';
import { find, plain } from './pieces.ts';
import type { Player, State } from './state.ts';
import { faceOf } from './view.ts';

export class Run {
  readonly state: State;
  readonly events: Told<Event>[] = [];
  /** Chance was drawn, or something hidden from the actor was read. */
  blind = false;
  readonly #random: Random;

  constructor(state: State, random: Random) {
    this.state = { ...state };
    this.#random = random;
  }

  get isOverrun(): boolean {
    return this.events.length >= MOST_EVENTS;
  }

  tell(event: Event): void {
    this.events.push(toEveryone(event));
  }

  whisper(seat: Side, event: Event): void {
    this.events.push(toSeat(seat, event));
  }

  shuffled<Entry>(entries: readonly Entry[]): Entry[] {
    this.blind = true;
    return shuffled(this.#random, entries);
  }

  newId(): number {
    return this.state.nextId++;
  }

  changePlayer(seat: Side, change: Partial<Player>): void {
    this.state[seat] = { ...this.state[seat], ...change };
  }

  changeCard(id: number, change: Partial<Permanent>): void {
    this.state.field = this.state.field.map((each) => (each.id === id ? { ...each, ...change } : each));
  }

  /** `min` and `max` come down to what there is. */
  ask(seat: Side, kind: Decision['kind'], options: Option[], min: number, max = min): void {
    const most = Math.max(0, Math.min(max, options.length));
    this.state.decision = { seat, kind, options, min: Math.max(0, Math.min(min, most)), max: most, picked: [] };
  }

  named(piece: Piece): Named {
    return { id: piece.id, card: piece.card, names: faceOf(this.state, piece).names, seat: piece.seat };
  }

  allNamed(pieces: readonly Piece[]): Named[] {
    return pieces.map((piece) => this.named(piece));
  }

  /** An ability in the chase is named by its source. */
  parties(targets: readonly Target[]): Party[] {
    return targets.flatMap((target): Party | [] => {
      if (typeof target === 'string') return target;
      const piece = find(this.state, target) ?? this.state.chase.find(({ id }) => id === target)?.source;
      return piece ? this.named(piece) : [];
    });
  }
}

export function cardOptions(pieces: readonly Piece[]): Option[] {
  return pieces.map((piece) => ({ is: 'card', piece: plain(piece) }));
}

export function chosenCards(answer: readonly Option[]): Piece[] {
  return answer.flatMap((option) => (option.is === 'card' ? option.piece : []));
}

export const YES: Option = { is: 'answer', yes: true };
export const NO: Option = { is: 'answer', yes: false };

export function isYes([option]: readonly Option[]): boolean {
  return option?.is === 'answer' && option.yes;
}
