/** The position as a message: whose turn it is or who has won, with the picture and the way in. */
import type { GameTypes, Result, Seat } from '../../src/engine/game.ts';
import { CONCESSIONS } from '../../src/table/match.ts';
import { type Markup, md, userMention } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import { playButton, REMATCH, rulesButton } from '../controls.ts';
import type { Button, Message } from '../kit/message.ts';
import type { Stage } from './game-module.ts';
import { bullets, type Line } from './narration.ts';
import { guestButtons, type Sitting, stageOf, titleOf } from './sitting.ts';

export function publicPosition(sitting: Sitting, lines: readonly Line[], pings: string[]): Message {
  const { match, module } = sitting;
  const words = wordsIn(match.language);
  const stage = stageOf(sitting, words);
  return {
    lines: [...heading(sitting, stage), ...bullets(lines)],
    pings,
    picture: module.picture(stage),
    rows: [[...wayIn(sitting, words), ...guestButtons(sitting, words), rulesButton(match.gameId, words)]],
  };
}

export function heading(sitting: Sitting, stage: Stage<GameTypes>): Markup[] {
  const { module } = sitting;
  const { words, result } = stage;
  return [
    result ? (module.referee?.closing(stage) ?? outcome(sitting, result, words)) : call(sitting, stage),
    md`-# ${titleOf(module, words)} · ${module.progress(stage)}`,
  ];
}

/** The computer is not told what to press. */
function call(sitting: Sitting, stage: Stage<GameTypes>): Markup {
  const { match, module } = sitting;
  const players = mentionsOf(sitting, match.awaited, stage.words);
  return isComputersMove(sitting)
    ? stage.words.markup('computer-to-play', { computer: players })
    : module.call(stage, players);
}

export function isComputersMove({ match }: Sitting): boolean {
  return match.awaited.length > 0 && match.awaited.every((seat) => match.place(seat).computer);
}

/** Play while it goes on, and Rematch afterwards. */
export function wayIn(sitting: Sitting, words: Words): Button[] {
  return sitting.match.result ? rematchButtons(sitting, words) : [playButton(words)];
}

export function rematchButtons({ match, module }: Sitting, words: Words): Button[] {
  return module.referee ? [] : [{ id: REMATCH.id(match.id), label: words.text('button-rematch'), style: 'primary' }];
}

export function mentionsOf({ match }: Sitting, seats: readonly Seat[], words: Words): Markup {
  const computers = seats.flatMap((seat) => match.place(seat).computer ?? []);
  const names = [...new Set(computers)].map((level) => md`**${words.text(`computer-${level}.player`)}**`);
  return words.markupList([...match.usersAt(seats).map(userMention), ...names]);
}

function outcome(sitting: Sitting, { winners, reason }: Result, words: Words): Markup {
  const { sides, gameId } = sitting.match;
  const others = sides.filter((seat) => !winners.includes(seat));
  return words.markup(winners.length > 0 ? 'result-won' : 'result-drawn', {
    winners: mentionsOf(sitting, winners, words),
    others: mentionsOf(sitting, others, words),
    reason: words.text(CONCESSIONS.some((each) => each === reason) ? `result-${reason}` : `${gameId}-result-${reason}`),
  });
}
