/** Picks from the state what a viewer may see (W3, W4). */
import type { Viewer } from '../../engine/game.ts';
import { awaitedIn } from './apply.ts';
import { askingEffect, askingItem } from './defaults.ts';
import { knowsManualCard } from './manual.ts';
import { type Course, courseSchema, type Piece, SIDES, type Side, type Standing } from './parts.ts';
import { isSick } from './playing/own-costs.ts';
import { isMainTiming } from './playing/permissions.ts';
import { availableTo, sourcesOf } from './playing/sources.ts';
import { sightOf } from './reading/layers.ts';
import { figuresOf } from './reading/scope.ts';
import { chosenCards } from './run.ts';
import type { State } from './state.ts';
import { cardOf, type PlayerView, type Secrets, type View } from './view.ts';
import type { DeckName } from './vocabulary/terms.ts';

const COURSE_FIELDS = courseSchema.keyof().options;

export function courseOf(match: Course): Course {
  return Object.fromEntries(COURSE_FIELDS.map((field) => [field, match[field]])) as Course;
}

export function standingOf(player: Standing): Standing {
  const { life, will, energize, graveyard, removed, lostJudgment, failedDraw, stops, skip } = player;
  return { life, will, energize, graveyard, removed, lostJudgment, failedDraw, stops, skip };
}

export function viewOf(state: State, viewer: Viewer): View {
  const seat = SIDES.find((side) => viewer.kind === 'seat' && viewer.seat === side);
  const sight = sightOf(state);
  const { aside, announcing } = state;
  const view: View = {
    ...courseOf(state),
    cards: {},
    players: { south: playerView(state, 'south'), north: playerView(state, 'north') },
    field: state.field.map((card) => ({ ...card, now: figuresOf(sight, card), sick: isSick(sight, card) })),
    aside: aside && {
      owner: aside.owner,
      deck: aside.deck,
      count: aside.pieces.length,
      pieces: aside.seenBy === seat ? aside.pieces : [],
    },
    waiting: waitingIn(state),
    aiming: announcing?.isTrigger ? announcing : null,
    mine: seat ? secretsOf(state, seat) : null,
  };
  for (const key of keysIn(view)) view.cards[key] ??= cardOf(state, key);
  return view;
}

function playerView(state: State, seat: Side): PlayerView {
  const player = state[seat];
  return {
    ...standingOf(player),
    handSize: player.hand.length,
    deckSize: player.deck.length,
    stonesSize: player.stones.length,
    sources: sourcesOf(state, seat).map(({ id }) => id),
    available: availableTo(state, seat),
  };
}

function waitingIn(state: State): View['waiting'] {
  if (state.result) return null;
  const { decision, announcing, step } = state;
  const seat = awaitedIn(state);
  if (decision && announcing?.isTrigger !== false) return { seat, for: decision.kind };
  if (step === 'declare-attack' || step === 'declare-block')
    return { seat, for: step === 'declare-attack' ? 'attack' : 'block' };
  return { seat, for: isMainTiming(state, seat) ? 'main' : 'response' };
}

function secretsOf(state: State, seat: Side): Secrets {
  const { decision, announcing, aside } = state;
  // Cards that the opponent is looking at still count, or their absence would tell which they are.
  const lifted = (deck: DeckName): string[] =>
    aside?.owner === seat && aside.seenBy !== seat && aside.deck === deck ? aside.pieces.map(({ card }) => card) : [];
  const unseen = (deck: DeckName): string[] => [...state[seat][deck], ...lifted(deck)].sort();
  return {
    seat,
    hand: state[seat].hand,
    unseen: { deck: unseen('deck'), stones: unseen('stones') },
    decision: decision?.seat === seat ? { ...decision, item: askingItem(state), effect: askingEffect(state) } : null,
    announcing: announcing?.item.seat === seat ? announcing : null,
    intent: state.active === seat ? state.intent : null,
    manual: knowsManualCard(state, seat),
  };
}

function keysIn(view: View): string[] {
  const { mine, resolving, aiming } = view;
  const items = [
    ...view.chase,
    ...view.triggers,
    ...view.delayed,
    ...(resolving ? [resolving] : []),
    ...(aiming ? [aiming.item] : []),
  ];
  const pieces: Piece[] = [
    ...view.field,
    ...SIDES.flatMap((side) => [...view.players[side].graveyard, ...view.players[side].removed]),
    ...items.map(({ source }) => source),
    ...view.departed.map(({ was }) => was),
    ...(view.aside?.pieces ?? []),
    ...(mine?.hand ?? []),
    ...chosenCards(mine?.decision?.options ?? []),
  ];
  return [
    ...view.pool,
    ...pieces.map(({ card }) => card),
    ...(mine?.unseen.deck ?? []),
    ...(mine?.unseen.stones ?? []),
  ];
}
