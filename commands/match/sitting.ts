/** Finds the match that a request is about, and checks that the user may touch it. */
import { type GameTypes, type Seat, seated, type Viewer } from '../../src/engine/game.ts';
import { Match } from '../../src/table/match.ts';
import type { Table } from '../../src/table/table.ts';
import type { Words } from '../../src/text/words.ts';
import { CHALLENGE, playButton } from '../controls.ts';
import { GAMES, gameNamed } from '../games.ts';
import type { Context } from '../kit/context.ts';
import { type Button, Refused } from '../kit/message.ts';
import type { Desk, GameModule, Stage } from './game-module.ts';

export interface Sitting {
  table: Table;
  match: Match;
  module: GameModule;
}

/** A sitting that is still going on, joined by one of its players. */
export interface PlayerSitting extends Sitting {
  seat: Seat;
  words: Words;
}

export type Prompt = [matchId: number, seat: Seat, prompt: number];

export async function sittingAt(table: Table, matchId: number): Promise<Sitting> {
  const match = await Match.load(table, matchId, (id) => gameNamed(id)?.game);
  return { table, match, module: gameNamed(match.gameId) as GameModule };
}

/** The match that is being played in this channel, or the last one. */
export async function latestSitting(context: Context): Promise<Sitting | undefined> {
  const table = await context.table();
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

/** `matchId` is the match that a control was made for. */
export async function requirePlayer(context: Context, matchId?: number): Promise<PlayerSitting> {
  const { words, user } = context;
  const sitting = await requireSitting(context);
  const { match } = sitting;
  if (match.result || (matchId ?? match.id) !== match.id) throw refusedWithPlay(words, 'refused-match-over');
  const seat = match.seatOf(user.userId);
  if (!seat) throw refusedWithPlay(words, 'refused-not-a-player');
  return { ...sitting, seat, words };
}

/** Accepts a control only from the player it was made for, and only if they have not acted since. */
export async function requirePrompt(context: Context, [matchId, seat, prompt]: Prompt): Promise<PlayerSitting> {
  const sitting = await requirePlayer(context, matchId);
  if (sitting.seat !== seat) throw refusedWithPlay(context.words, 'refused-not-your-control');
  if (sitting.match.place(seat).prompt !== prompt) throw refusedWithPlay(context.words, 'refused-stale');
  return sitting;
}

export function promptOf({ match, seat }: PlayerSitting): Prompt {
  return [match.id, seat, match.place(seat).prompt];
}

export function stageOf({ match }: Sitting, viewer: Viewer, words: Words): Stage<GameTypes> {
  const names = Object.fromEntries(match.seats.map((seat) => [seat, match.place(seat).player.name]));
  return { view: match.view(viewer), words, names, result: match.result };
}

export function deskOf(sitting: PlayerSitting): Desk<GameTypes> {
  const { match, seat, words } = sitting;
  const stage = stageOf(sitting, seated(seat), words);
  return { ...stage, seat, legal: match.legalActions(seat), draft: match.place(seat).draft };
}

export function titleOf({ game }: GameModule, words: Words): string {
  return words.text(`${game.id}-title`);
}

export function refusedWithPlay(words: Words, reason: string): Refused {
  return new Refused(words.markup(reason), playButton(words));
}

export function challengeButtons(words: Words): Button[] {
  return GAMES.map((module) => ({
    id: CHALLENGE.id(module.game.id),
    label: words.text('button-start', { game: titleOf(module, words) }),
    style: 'primary',
  }));
}
