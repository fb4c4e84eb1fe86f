/** Finding the subject of an effect, and asking a player where it is theirs to choose. */
import { type Decision, type Item, type Option, opponentOf, type Piece, type Side, type Target } from '../parts.ts';
import { find, piecesOf, rulerOf, topOf } from '../pieces.ts';
import { amountOf, countOf, matching } from '../reading/filters.ts';
import { scopeOf } from '../reading/layers.ts';
import { knownCards } from '../reading/measures.ts';
import { type Instruction, programOf, type Who } from '../reading/programs.ts';
import { meaningOf } from '../reading/scope.ts';
import { abilitiesMatching, candidates } from '../reading/targets.ts';
import { cardOptions, chosenCards, type Run } from '../run.ts';
import type { State } from '../state.ts';
import type { Chosen } from './on-cards.ts';

/** What a player answered to the instruction, if it has been asked. */
export type Answer = readonly Option[] | undefined;

export interface Choice {
  seat: Side;
  kind: Decision['kind'];
  among: readonly Piece[];
  count: number;
  upTo?: boolean;
  /** Whether not asking would tell the opponent something about hidden cards. */
  isTelling?: boolean;
}

/** Gives nothing while it waits for the answer. Nobody is asked if there is no choice, unless that would tell (W21). */
export function choose(run: Run, choice: Choice, answer: Answer): Piece[] | undefined {
  if (answer) return chosenCards(answer);
  const { seat, kind, among, count, upTo, isTelling } = choice;
  const isForced = count === 0 || among.length === 0 || (!upTo && among.length <= count);
  if (isForced && !(isTelling && run.state.responses === 'discreet')) return among.slice(0, count);
  run.ask(seat, kind, cardOptions(among), upTo ? 0 : count, count);
  return undefined;
}

export function playerFor(state: State, item: Item, who: Who): Side | null {
  switch (who) {
    case 'you':
      return item.seat;
    case 'opponent':
      return opponentOf(item.seat);
    case 'active':
      return state.active;
    case 'inactive':
      return opponentOf(state.active);
    case 'that-player':
      return item.player;
    case 'its-controller': {
      const it = knownCards(scopeOf(state, item), 'it')[0] ?? state.chase.find(({ id }) => item.it.includes(id));
      return it?.seat ?? item.it.find((each) => typeof each === 'string') ?? null;
    }
  }
}

/** The targets of a slot that are still legal (W16). */
export function stillTargeted(run: Run, item: Item, index: number): Target[] {
  const { state } = run;
  const slot = programOf(state, item).slots[index];
  const chosen = item.targets[index] ?? [];
  const legal = slot ? candidates(scopeOf(state, item), slot) : [];
  const left = chosen.filter((target) => legal.includes(target));
  if (left.length === 0 && chosen.length > 0) {
    run.tell({ type: 'no-target', seat: item.seat, source: run.named(item.source), what: item.what });
  }
  return left;
}

export function subjectOf(run: Run, item: Item, instruction: Instruction, answer: Answer): Chosen | undefined {
  const { state } = run;
  const { subject, who, index } = instruction;
  const scope = scopeOf(state, item);
  const ofTargets = (targets: readonly Target[]): Chosen => ({
    pieces: piecesOf(state, targets),
    targets: targets.filter(
      (each) => typeof each === 'string' || find(state, each) || state.chase.some(({ id }) => id === each),
    ),
  });
  const ofPieces = (pieces: Piece[]): Chosen => ({ pieces, targets: pieces.map(({ id }) => id) });

  switch (subject) {
    case null:
    case 'target-player':
    case 'target-opponent':
      return ofTargets([]);
    case 'ruler':
      return ofPieces([rulerOf(state, item.seat)]);
    case 'each-player':
      return ofTargets([state.active, opponentOf(state.active)]);
    case 'you':
    case 'opponent':
    case 'that-player':
    case 'its-controller': {
      const player = playerFor(state, item, subject);
      return ofTargets(player ? [player] : []);
    }
  }
  if (typeof subject === 'string') return ofTargets(meaningOf(scope, subject));
  if ('target' in subject) return ofTargets(stillTargeted(run, item, index));
  const filter = 'all' in subject ? subject.all : 'choose' in subject ? subject.choose : {};
  run.blind ||= filter.zone === 'hand';
  if ('all' in subject)
    return filter.ability ? ofTargets(abilitiesMatching(scope, filter)) : ofPieces(matching(scope, filter));

  const seat = playerFor(state, item, who);
  if (!seat) return ofTargets([]);
  if ('top' in subject) return ofPieces(topOf(state, seat, subject.deck ?? 'deck', amountOf(scope, subject.top)));

  const count = countOf(scope, subject.count);
  const inHand = filter.zone === 'hand';
  const among = matching(scopeOf(state, { ...item, seat }), inHand ? { controller: 'you', ...filter } : filter);
  if (subject.random) return ofPieces(run.shuffled(among).slice(0, count));
  const isTelling = inHand && state[seat].hand.length > 0;
  const chosen = choose(run, { seat, kind: 'cards', among, count, upTo: subject.upTo, isTelling }, answer);
  return (
    chosen &&
    ofPieces(
      piecesOf(
        state,
        chosen.map(({ id }) => id),
      ),
    )
  );
}
