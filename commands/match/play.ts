/** `/play`, the Play button and `/board`: the ways into whatever is going on in a channel. */
import { waitsOn } from '../../src/table/members.ts';
import type { Table } from '../../src/table/table.ts';
import { channelMention, type Markup } from '../../src/text/markup.ts';
import { campaignHere } from '../campaign/access.ts';
import { PLAY, rulesButton } from '../controls.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Message, Reply } from '../kit/message.ts';
import { missedInScene } from '../story/latest.ts';
import { resume } from '../waiting/kinds/match.ts';
import { awaitedAs } from '../waiting/pending.ts';
import { allPendingAt } from '../waiting/registry.ts';
import { pauseLines } from '../waiting/settle.ts';
import { challengeNotice, isOpenTo } from './challenge.ts';
import { heading, wayIn } from './position.ts';
import {
  challengeButtons,
  guestButtons,
  join,
  latestSitting,
  requireGame,
  requireSitting,
  type Sitting,
  stageOf,
} from './sitting.ts';

const MOST_CHANNELS_NAMED = 10;

export const playCommand: Command = { name: 'play', text: 'command-play', options: [], run: play };

export const pressPlay = onPress(PLAY, play);

export const boardCommand: Command = {
  name: 'board',
  text: 'command-board',
  options: [{ name: 'text', text: 'option-board-text', type: 'flag' }],
  run: async (context, given) => ({
    to: 'user',
    message: await board(context, await requireSitting(context), { inWords: given.flag('text') }),
  }),
};

/** A line that points to the other channels where this user is awaited, if there are any. */
export async function awaitedElsewhere({ user, words }: Context, table: Table): Promise<Markup[]> {
  const waits = await waitsOn(table.transaction, user.userId);
  const channels = [...new Set(waits.map(({ channelId }) => channelId))].filter((id) => id !== table.channelId);
  const mentions = channels.slice(0, MOST_CHANNELS_NAMED).map(channelMention);
  return mentions.length > 0 ? [words.markup('play-elsewhere', { channels: words.markupList(mentions) })] : [];
}

async function play(context: Context): Promise<Reply> {
  const table = await context.table();
  const sitting = await latestSitting(context);
  const playing = sitting && !sitting.match.result ? await join(context, sitting) : undefined;
  // A match that waits on the user comes first, then whatever else does, and then what there is to see.
  const called = playing?.match.awaited.includes(playing.seat) ? undefined : await openAwaiting(context, table);
  const shown =
    called ?? (await (playing ? resume(playing, await pauseLines(context, table)) : lookOn(context, sitting)));
  return { to: 'panel', message: { ...shown, lines: [...(await missedInScene(context)), ...shown.lines] } };
}

async function openAwaiting(context: Context, table: Table): Promise<Message | undefined> {
  const { userId } = context.user;
  if (!Object.values(table.waits).some((userIds) => userIds.includes(userId))) return undefined;
  return (await allPendingAt(context, table)).find((pending) => awaitedAs(pending, userId).length > 0)?.open();
}

/** For someone who is not in a match here: a challenge that they can take up, the board, or how to start. */
async function lookOn(context: Context, sitting: Sitting | undefined): Promise<Message> {
  const { user, words } = context;
  const table = await context.table();
  const open = table.challenges.filter((challenge) => isOpenTo(challenge, user.userId));
  const challenge =
    open.find(({ opponentId }) => opponentId) ??
    open[0] ??
    table.challenges.find(({ challenger }) => challenger.userId === user.userId);
  if (challenge) return { ...challengeNotice(challenge, requireGame(context, challenge.game), words), pings: [] };

  const shown = sitting && (await board(context, sitting, { inWords: false }));
  const isFree = !sitting || sitting.match.result !== undefined;
  return {
    lines: [
      words.markup(isFree ? 'play-nothing' : 'play-watching'),
      ...(await pauseLines(context, table)),
      ...(await awaitedElsewhere(context, table)),
      ...(shown?.lines ?? []),
    ],
    picture: shown?.picture,
    rows: [...(shown?.rows ?? []), isFree && !(await campaignHere(context)) ? challengeButtons(words) : []],
  };
}

async function board(context: Context, sitting: Sitting, { inWords }: { inWords: boolean }): Promise<Message> {
  const { words } = context;
  const { match, module } = sitting;
  const playing = await join(context, sitting);
  const stage = stageOf(sitting, words, playing?.viewer);
  return {
    lines: [...heading(sitting, stage), ...(inWords ? module.inWords(stage) : [])],
    picture: inWords ? undefined : module.picture(stage),
    rows: [[...(playing ? wayIn(sitting, words) : guestButtons(sitting, words)), rulesButton(match.gameId, words)]],
  };
}
