/** A fight as the GM's other commands reach it. Each of these refuses someone who does not referee it. */
import { GM_SEAT } from '../../src/engine/game.ts';
import type { Change } from '../../src/games/systotem/adjust.ts';
import type { FightFigure, Ruling } from '../../src/games/systotem/combat/actions.ts';
import { refusal } from '../../src/games/systotem/combat/refusals.ts';
import { channelMention, type Markup, md } from '../../src/text/markup.ts';
import { playButton } from '../controls.ts';
import type { Context } from '../kit/context.ts';
import { Refused, type Reply } from '../kit/message.ts';
import { makeMove, panelOf } from '../match/panel.ts';
import { atSeat, join, type PlayerSitting } from '../match/sitting.ts';
import { nameOf } from './crowds.ts';
import { figuresText, intentionLines, smallPrint, stateText } from './describe.ts';
import { explain } from './explain.ts';
import { knownFighters } from './fight.ts';
import { situation } from './heading.ts';
import { fightDeskOf, runningFight } from './sitting.ts';

/** The fight that is going on in a channel, if the user is in it: at the GM's seat, if they referee it. */
export async function fightIn(context: Context, channelId?: string): Promise<PlayerSitting | undefined> {
  const fight = await runningFight(context, channelId);
  const sitting = fight && (await join(context, fight));
  return sitting?.seats.includes(GM_SEAT) ? atSeat(sitting, GM_SEAT) : sitting;
}

export function adjustInFight(
  sitting: PlayerSitting,
  characterId: number,
  figure: FightFigure,
  change: Change,
): Promise<Reply> {
  return rule(sitting, { type: 'adjust', seat: String(characterId), figure, change });
}

/** Without a character, it moves past everyone who is awaited, or starts the round that waits for the GM. */
export function skipInFight(sitting: PlayerSitting, characterId?: number): Promise<Reply> {
  return rule(sitting, characterId === undefined ? { type: 'next' } : { type: 'skip', seat: String(characterId) });
}

/** Its controls work only in the fight's own channel. */
export async function correctInFight(sitting: PlayerSitting, resultNumbers: number[]): Promise<Reply> {
  const { words } = sitting;
  const gm = atSeat(sitting, GM_SEAT);
  if (!isHere(gm)) throw new Refused(whereItIs(gm));
  const { results = [] } = fightDeskOf(gm).view;
  const kept = results.filter(({ number }) => resultNumbers.includes(number)).map(({ number }) => String(number));
  if (kept.length === 0)
    throw new Refused(explain(refusal('unknown-result', { result: resultNumbers[0] ?? 0 }), words));
  return { to: 'user', message: panelOf(gm, { path: [kept.length > 1 ? 'results' : 'result', ...kept] }) };
}

/** The round, who is awaited, the NPCs' figures, and what has been declared. */
export function fightSummary(sitting: PlayerSitting): Markup[] {
  const desk = fightDeskOf(atSeat(sitting, GM_SEAT));
  const { view, words } = desk;
  const npcs = knownFighters(view).filter(({ npc }) => npc);
  return [
    situation(desk),
    ...npcs.flatMap((npc) =>
      smallPrint([md`**${nameOf(npc)}**`, stateText(npc, words), figuresText(npc.figures, words)]),
    ),
    ...intentionLines(desk),
  ];
}

async function rule(sitting: PlayerSitting, action: Ruling): Promise<Reply> {
  const lines = await makeMove(atSeat(sitting, GM_SEAT), { action });
  const gm = atSeat(sitting, GM_SEAT);
  lines.push(situation(fightDeskOf(gm)));
  return {
    to: 'user',
    message: isHere(gm) ? { lines, rows: [[playButton(gm.words)]] } : { lines: [...lines, whereItIs(gm)] },
  };
}

function isHere({ table, context }: PlayerSitting): boolean {
  return table.channelId === context.channelIds[0];
}

function whereItIs({ table, words }: PlayerSitting): Markup {
  return words.markup('combat-elsewhere', { channel: channelMention(table.channelId) });
}
