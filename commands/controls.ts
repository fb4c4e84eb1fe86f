/** The ids of a match's controls, and of help's. Buttons stay in channels for good, so these forms must keep working. */
import { z } from 'zod';
import { LEVELS } from '../src/engine/search.ts';
import type { Words } from '../src/text/words.ts';
import { Control, wholeNumber } from './kit/control.ts';
import type { Button } from './kit/message.ts';

const gameId = z.string();
const matchId = wholeNumber;
/** Whose control it is, and when it was made: the match, the seat, and that seat's prompt number. */
const prompt = [matchId, z.string(), wholeNumber] as const;

/** Opens what is going on in the channel now, so it never goes stale. */
export const PLAY = new Control('play', z.tuple([]));

/** Without its last part, it asks whom to play against. */
export const CHALLENGE = new Control('challenge', z.tuple([gameId, z.enum(['anyone', ...LEVELS]).optional()]));
export const ACCEPT = new Control('accept', z.tuple([matchId]));
/** The button that asks what to bring, and then the menu that accepts with it. */
export const ACCEPT_WITH = new Control('accept-with', z.tuple([matchId]));
export const DECLINE = new Control('decline', z.tuple([matchId]));
export const REMATCH = new Control('rematch', z.tuple([matchId]));
export const JOIN = new Control('guest', z.tuple([matchId]));

/** The rest is a path that only the game understands. A menu's choice is added to its end. */
export const PANEL = new Control('panel', z.tuple(prompt, z.string()));
/** The menu of the other seats that a user may play. */
export const SEAT = new Control('seat', z.tuple([matchId]));
export const UNDO = new Control('undo', z.tuple(prompt));
/** Names the log entry of the action to be undone. */
export const ANSWER_UNDO = new Control('answer-undo', z.tuple([matchId, wholeNumber, z.enum(['yes', 'no'])]));
export const RESIGN = new Control('resign', z.tuple([...prompt, z.enum(['ask', 'sure'])]));

export const HELP = new Control('help', z.tuple([]));
/** Without a game, it is the menu of games. */
export const RULES = new Control('rules', z.tuple([gameId.optional()]));

export function playButton(words: Words): Button {
  return { id: PLAY.id(), label: words.text('button-play'), style: 'primary' };
}

export function rulesButton(game: string, words: Words): Button {
  return { id: RULES.id(game), label: words.text('button-rules') };
}
