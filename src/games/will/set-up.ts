/** The start of a match (W1, W3, W5, W52). */
import type { Started } from '../../engine/game.ts';
import { pick, type Random, shuffled } from '../../engine/random.ts';
import type { Deck, Setup } from './decks.ts';
import { addStartingCounters } from './effects/counters.ts';
import { deal } from './effects/deeds.ts';
import { moveCards } from './effects/moves.ts';
import { fire } from './effects/triggers.ts';
import { startTurn } from './flow/turn.ts';
import { opponentOf, type Piece, SIDES, type Side } from './parts.ts';
import { newPermanent } from './pieces.ts';
import { cardOptions, Run } from './run.ts';
import type { Player, State } from './state.ts';
import { textOf } from './texts.ts';
import type { WillTypes } from './types.ts';
import type { Card } from './vocabulary/card.ts';
import { totalCost } from './vocabulary/terms.ts';

export const STARTING_LIFE = 4000;
const OPENING_HAND = 5;

export function start(setup: Setup, random: Random): Started<WillTypes> {
  const starter = pick(random, SIDES);
  const run = new Run(initialState(setup, starter, random), random);
  run.tell({ type: 'started', starter });
  for (const seat of SIDES) deal(run, seat, OPENING_HAND);
  for (const ruler of run.state.field) addStartingCounters(run, ruler);
  offerMulligan(run, starter);
  return { state: run.state, events: run.events };
}

function offerMulligan(run: Run, seat: Side): void {
  run.ask(seat, 'mulligan', cardOptions(run.state[seat].hand), 0, OPENING_HAND);
}

export function mulligan(run: Run, seat: Side, cards: readonly Piece[]): void {
  const { starter } = run.state;
  run.tell({ type: 'mulligan', seat, count: cards.length });
  moveCards(run, cards, { to: 'bottom', cause: null });
  deal(run, seat, cards.length);
  if (seat === starter) offerMulligan(run, opponentOf(seat));
  else {
    fire(run, 'game-begins', { player: starter });
    startTurn(run, starter);
  }
}

function newPlayer({ ruler, main, stones }: Deck, goesSecond: boolean, random: Random): Player {
  const keys = (cards: readonly Card[]): string[] =>
    shuffled(
      random,
      cards.map(({ id }) => id),
    );
  return {
    life: STARTING_LIFE,
    will: [],
    energize: goesSecond ? (ruler.energize ?? []) : [],
    graveyard: [],
    removed: [],
    lostJudgment: false,
    failedDraw: false,
    stops: [],
    skip: null,
    hand: [],
    deck: keys(main),
    stones: keys(stones),
  };
}

function canAnswerForFree(card: Card): boolean {
  const { cost, figures, discounts, activated } = textOf(card);
  return (
    (figures.keywords.includes('quickcast') && (cost === 0 || discounts.length > 0)) ||
    activated.some(({ ability }) => ability.from === 'hand' && totalCost(ability.cost.will) === 0)
  );
}

export function initialState({ decks, pool, firstDraw, responses }: Setup, starter: Side, random: Random): State {
  const brought = SIDES.flatMap((seat) => [decks[seat].ruler, ...decks[seat].main, ...decks[seat].stones]);
  const guessable = pool.filter(({ type }) => type !== 'ruler');
  const isKnown = ({ id, type }: Card): boolean => type === 'ruler' || guessable.some((each) => each.id === id);
  return {
    firstDraw,
    responses,
    freeAnswers: !brought.every(isKnown) || guessable.some(canAnswerForFree),
    pool: guessable.map(({ id }) => id),
    starter,
    turn: 0,
    active: starter,
    step: 'mulligan',
    cardsPlayed: { south: 0, north: 0 },
    called: false,
    judged: false,
    noMoreBattles: false,
    battle: null,
    priority: starter,
    passed: false,
    alerted: [],
    asked: false,
    chase: [],
    resolving: null,
    triggers: [],
    ordered: 0,
    delayed: [],
    lasting: [],
    shields: [],
    departed: [],
    uses: [],
    unattended: 0,
    nextId: SIDES.length + 1,
    result: null,
    cards: Object.fromEntries([...guessable, ...brought].map((card) => [card.id, card])),
    south: newPlayer(decks.south, starter !== 'south', random),
    north: newPlayer(decks.north, starter !== 'north', random),
    field: SIDES.map((seat, index) => ({ ...newPermanent(index + 1, decks[seat].ruler.id, seat, 0), zone: 'ruler' })),
    aside: null,
    decision: null,
    announcing: null,
    intent: null,
  };
}
