import { campaignWithId, isGm } from '../../src/campaign/campaign.ts';
import { GM_SEAT, type Seat, SPECTATOR, seatOf } from '../../src/engine/game.ts';
import { entriesOfMatch } from '../../src/table/log.ts';
import { answerUndo, askToUndo } from '../../src/table/undo.ts';
import { md, userMention } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import { campaignHere } from '../campaign/access.ts';
import { ANSWER_UNDO, UNDO } from '../controls.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Notice, Reply } from '../kit/message.ts';
import { countUndoRequest } from '../undo/pestering.ts';
import { putRequest } from '../waiting/requests.ts';
import { bullets, narrate } from './narration.ts';
import { newsSince, panelOf } from './panel.ts';
import { mentionsOf } from './position.ts';
import {
  atSeat,
  nextSeat,
  type PlayerSitting,
  refusedWithPlay,
  requirePlayer,
  requirePrompt,
  requireSitting,
  type Sitting,
} from './sitting.ts';

export const pressUndo = onPress(UNDO, async (context, prompt) => undoInMatch(await requirePrompt(context, prompt)));

export const pressAnswerUndo = onPress(ANSWER_UNDO, async (context, [matchId, entry, answer]) => {
  const sitting = await requireSitting(context);
  const { table, match, module } = sitting;
  const overrules = match.id === matchId && !match.result && (await mayOverrule(context, sitting));
  const playing = overrules ? undefined : await requirePlayer(context, matchId);
  const seat = playing?.viewer.kind === 'seat' ? playing.seat : GM_SEAT;
  if (playing && module.referee) throw refusedWithPlay(context.words, 'refused-the-gms-control');
  const answered = await answerUndo(match, seat, { entry, agrees: answer === 'yes' });
  if (!answered.ok) throw refusedWithPlay(context.words, `refused-undo-${answered.reason}`);
  await module.referee?.afterChange(context, table, match);

  const words = wordsIn(match.language);
  const line = words.markup(answer === 'yes' ? 'undo-agreed' : 'undo-declined', {
    player: mentionsOf(sitting, [answered.askedBy], words),
    other: userMention(context.user.userId),
  });
  return { to: 'pressed', message: { lines: [line] } };
});

/** A match's referee may, and so may a GM of the channel's campaign who has no seat in it, or the GM's. */
export async function mayOverrule(context: Context, { match }: Sitting): Promise<boolean> {
  const { transaction, user } = context;
  if (match.campaignId !== undefined) return isGm(await campaignWithId(transaction, match.campaignId), user.userId);
  const own = match.seatsOf(user.userId);
  return (own.length === 0 || own.includes(GM_SEAT)) && isGm(await campaignHere(context), user.userId);
}

export async function undoInMatch(sitting: PlayerSitting): Promise<Reply> {
  const { table, match, module, words, context } = sitting;
  const outcome = await askToUndo(match, judgingSeat(sitting));
  if (!outcome.ok) throw refusedWithPlay(words, `refused-undo-${outcome.reason}`);
  if (!outcome.undone) return { to: 'channel', message: await request(sitting, outcome.entry, outcome.judges) };
  await module.referee?.afterChange(context, table, match);
  const wanted = nextSeat(sitting, context.user.userId, sitting.seats) ?? sitting.seat;
  const news = await newsSince(sitting, match.lastEntry);
  return { to: 'panel', message: panelOf(atSeat(sitting, wanted), { news }) };
}

/** A referee speaks as the GM from any seat, and a player with several seats from the one that acted last. */
function judgingSeat({ match, seat, seats, viewer }: PlayerSitting): Seat {
  if (viewer.kind === 'gm') return GM_SEAT;
  return seats.find((own) => match.lastStep && own === seatOf(match.lastStep.actor)) ?? seat;
}

async function request(sitting: PlayerSitting, entry: number, judges: Seat[]): Promise<Notice> {
  const { table, match, seat, context } = sitting;
  await countUndoRequest(context, entry);
  const pings = match.usersAt(judges);
  await putRequest(context, pings, { kind: 'match-undo', channelId: table.channelId, about: String(entry) });
  const words = wordsIn(match.language);
  const action = narrate(sitting, {
    viewer: SPECTATOR,
    words,
    entries: entriesOfMatch(await table.entries(entry, entry + 1), match.id),
  });
  const told = bullets(action);
  const question = words.markup('undo-request', {
    player: mentionsOf(sitting, [seat], words),
    other: mentionsOf(sitting, judges, words),
  });
  return {
    lines: [question, ...(told.length > 0 ? told : [md`- ${words.text(`${match.gameId}-untold`)}`])],
    pings,
    rows: [
      [
        { id: ANSWER_UNDO.id(match.id, entry, 'yes'), label: words.text('button-agree'), style: 'success' },
        { id: ANSWER_UNDO.id(match.id, entry, 'no'), label: words.text('button-decline') },
      ],
    ],
  };
}
