/** Finds the match that a request is about, and checks that the user may touch it. */
import { campaignWithId, isGm } from '../../src/campaign/campaign.ts';
import { type GameTypes, GM_SEAT, occupantOf, type Seat, SPECTATOR, type Viewer } from '../../src/engine/game.ts';
import { Match } from '../../src/table/match.ts';
import { COMPUTER } from '../../src/table/schemas.ts';
import type { Table } from '../../src/table/table.ts';
import type { Words } from '../../src/text/words.ts';
import { CHALLENGE, JOIN, playButton } from '../controls.ts';
import { GAMES, gameNamed, moduleNamed } from '../games.ts';
import type { Context } from '../kit/context.ts';
import { type Button, Refused } from '../kit/message.ts';
import type { Desk, GameModule, MatchModule, Stage } from './game-module.ts';

export interface Sitting {
  table: Table;
  match: Match;
  module: MatchModule;
}

/** A sitting joined by one of its players, or by a GM who referees it, at one of the seats that they may play. */
export interface PlayerSitting extends Sitting {
  context: Context;
  words: Words;
  seat: Seat;
  /** A referee may play every seat. */
  seats: Seat[];
  viewer: Viewer;
}

export type Prompt = [matchId: number, seat: Seat, prompt: number];

export async function sittingAt(table: Table, matchId: number): Promise<Sitting> {
  const match = await Match.load(table, matchId, (id) => moduleNamed(id)?.game);
  return { table, match, module: moduleNamed(match.gameId) as MatchModule };
}

/** The match that is being played in a channel, or the last one. */
export async function latestSitting(context: Context, channelId?: string): Promise<Sitting | undefined> {
  const table = await context.table(channelId);
  if (table.matchId === undefined) return undefined;
  const sitting = await sittingAt(table, table.matchId);
  sitting.match.greet(context.user);
  return sitting;
}

export async function requireSitting(context: Context): Promise<Sitting> {
  const sitting = await latestSitting(context);
  if (!sitting) throw new Refused(context.words.markup('refused-no-match'), ...challengeButtons(context.words));
  return sitting;
}

/** Seats the user where they are most wanted. Undefined for someone who only watches. */
export async function join(context: Context, sitting: Sitting): Promise<PlayerSitting | undefined> {
  const { user, words, transaction } = context;
  const { match, module } = sitting;
  const campaign = match.campaignId === undefined ? undefined : await campaignWithId(transaction, match.campaignId);
  const own = match.seatsOf(user.userId);
  // A fight goes with its campaign, whoever started it. In a game, the GM's seat is one person's.
  const ownSeats = module.referee ? own.filter((seat) => seat !== GM_SEAT) : own;
  const seats = isGm(campaign, user.userId) ? match.seats : ownSeats;
  const seat = nextSeat(sitting, user.userId, seats) ?? seats[0];
  if (seat === undefined) return undefined;
  return { ...sitting, context, words, seat, seats, viewer: occupantOf(seats.includes(GM_SEAT) ? GM_SEAT : seat) };
}

/** The same user at another of their seats. */
export function atSeat(sitting: PlayerSitting, seat: Seat): PlayerSitting {
  const { match, module, seats, viewer, words } = sitting;
  if (seats.includes(seat)) return { ...sitting, seat, viewer: viewer.kind === 'gm' ? viewer : occupantOf(seat) };
  if (seat === GM_SEAT) throw refusedWithPlay(words, 'refused-the-gms-control');
  if (!module.referee) throw refusedWithPlay(words, 'refused-not-your-control');
  throw refusedWithPlay(words, match.seats.includes(seat) ? `${match.gameId}-refused-other-seat` : 'refused-stale');
}

/** Where a user is most wanted: at the first awaited seat of their own, or else, for a referee, at the GM's. */
export function nextSeat({ match }: Sitting, userId: string, seats: readonly Seat[]): Seat | undefined {
  const referees = seats.includes(GM_SEAT);
  // Any GM stands in for the one who started the match.
  const users = [userId, ...(referees ? match.usersAt([GM_SEAT]) : [])];
  const { awaited } = match;
  const wanted = seats.find((seat) => awaited.includes(seat) && users.includes(match.usersAt([seat])[0] ?? ''));
  return wanted ?? (referees ? GM_SEAT : undefined);
}

/** `matchId` is the match that a control was made for. */
export async function requirePlayer(context: Context, matchId?: number): Promise<PlayerSitting> {
  const { words } = context;
  const sitting = await requireSitting(context);
  const { match, module } = sitting;
  if (match.result || (matchId ?? match.id) !== match.id) throw refusedWithPlay(words, 'refused-match-over');
  const joined = await join(context, sitting);
  if (!joined && module.guests) throw new Refused(words.markup('refused-join-first'), ...guestButtons(sitting, words));
  if (!joined)
    throw refusedWithPlay(words, module.referee ? `${match.gameId}-refused-no-seat` : 'refused-not-a-player');
  return joined;
}

/** Accepts a control only from someone who may play its seat, and only if that seat has not been asked anew. */
export async function requirePrompt(context: Context, [matchId, seat, prompt]: Prompt): Promise<PlayerSitting> {
  const sitting = atSeat(await requirePlayer(context, matchId), seat);
  if (sitting.match.place(seat).prompt !== prompt) throw refusedWithPlay(context.words, 'refused-stale');
  return sitting;
}

export function promptOf({ match, seat }: PlayerSitting): Prompt {
  return [match.id, seat, match.place(seat).prompt];
}

export function stageOf({ match }: Sitting, words: Words, viewer: Viewer = SPECTATOR): Stage<GameTypes> {
  const names = Object.fromEntries(match.seats.map((seat) => [seat, nameAt(match, seat, words)]));
  return { matchId: match.id, view: match.view(viewer), words, names, result: match.result };
}

export function nameAt(match: Match, seat: Seat, words: Words): string {
  const { player, computer } = match.place(seat);
  return computer && player.userId === COMPUTER.userId ? words.text(`computer-${computer}.player`) : player.name;
}

export function deskOf(sitting: PlayerSitting): Desk<GameTypes> {
  const { match, seat, seats, words, viewer } = sitting;
  return {
    ...stageOf(sitting, words, viewer),
    seat,
    seats,
    legal: match.legalActions(seat),
    draft: match.place(seat).draft,
  };
}

export function requireGame({ words }: Context, gameId: string): GameModule {
  const module = gameNamed(gameId);
  if (!module) throw refusedWithPlay(words, 'refused-unknown-control');
  return module;
}

export function titleOf({ game }: MatchModule, words: Words): string {
  return words.text(`${game.id}-title`);
}

export function refusedWithPlay(words: Words, reason: string): Refused {
  return new Refused(words.markup(reason), playButton(words));
}

export function guestButtons({ match, module }: Sitting, words: Words): Button[] {
  const isOpen = module.guests && !match.result;
  return isOpen ? [{ id: JOIN.id(match.id), label: words.text(`${match.gameId}-button-join`) }] : [];
}

export function challengeButtons(words: Words): Button[] {
  return GAMES.map((module) => ({
    id: CHALLENGE.id(module.game.id),
    label: titleOf(module, words),
    style: 'primary',
  }));
}
