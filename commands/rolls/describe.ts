/** A numbered roll in words, for someone who may see all of it, some of it, or only that it was made. */

import type { NumberedRoll, RolledDice, RolledTest, Tester } from '../../src/campaign/rolls.ts';
import { LADDER, opposedOutcome, outcomeOf } from '../../src/games/systotem/test.ts';
import { joined, type Markup, md, quote } from '../../src/text/markup.ts';
import { signed } from '../../src/text/signed.ts';
import type { Words } from '../../src/text/words.ts';
import { rollText } from '../dice/roll-text.ts';
import { formulaName, rollDetail, rollRemarks } from '../systotem/roll-text.ts';

/** Leaves space in one message for the heading, and for a correction's. */
const ROOM_FOR_DICE = 1600;

export interface Reader {
  words: Words;
  /** Absent for a public message. */
  userId?: string;
  isGm?: boolean;
  /** For a list: no post, and no more than this many characters of dice. */
  brief?: number;
}

export function maySeeResult({ secret, by, rolled }: NumberedRoll, { userId, isGm }: Omit<Reader, 'words'>): boolean {
  if (!secret || isGm) return true;
  // A GM who answers a call for a player rolls in that player's stead.
  const rollers = [by.userId, ...(rolled.type === 'test' && rolled.askId ? [rolled.tester.ownerId] : [])];
  return secret === 'gm' && userId !== undefined && rollers.includes(userId);
}

/** Whether a GM is shown more of it than the channel is. */
export function hasHiddenPart({ secret, rolled }: NumberedRoll): boolean {
  if (secret) return true;
  return Boolean(
    rolled.type === 'dice' ? rolled.sheet?.npc : rolled.tester.npc || rolled.opponent?.npc || rolled.difficulty?.hidden,
  );
}

export function rollLines(roll: NumberedRoll, reader: Reader): Markup[] {
  const { words } = reader;
  const { number, by, secret, ruling, rolled } = roll;
  const tag = md`**#${number}**${secret ? ' 🔒' : ''}`;
  const note = ruling ? md` · ${words.text(`roll-${ruling}`)}` : md``;
  if (!maySeeResult(roll, reader))
    return [md`${tag} ${words.markup(`roll-made-${secret}`, { player: by.name })}${note}`];

  const [first = md``, ...rest] =
    rolled.type === 'dice' ? diceLines(by.name, rolled, reader) : testLines(rolled, reader);
  return ruling === 'void' ? [md`${tag} ~~${first}~~${note}`] : [md`${tag} ${first}${note}`, ...rest];
}

function diceLines(player: string, { rolls, sheet, modifier }: RolledDice, { words, isGm, brief }: Reader): Markup[] {
  const room = Math.floor((brief ?? ROOM_FOR_DICE) / rolls.length);
  const results = rolls.map((roll, index) => {
    const shown = index === 0 ? roll : { ...roll, comment: undefined };
    const isTotalOnly = (sheet?.npc && !isGm) || room < 30;
    const text = isTotalOnly ? md`**${roll.total}**` : rollText(shown, words, room);
    return modifier ? md`${text} ${signed(modifier)} ${words.text('seat-gm')} = **${roll.total + modifier}**` : text;
  });
  const who = md`🎲 **${sheet?.name ?? player}**`;
  return results.length === 1 || brief
    ? [md`${who} · ${joined(results, ' · ')}`]
    : [who, ...results.map((each) => md`- ${each}`)];
}

function testLines(test: RolledTest, reader: Reader): Markup[] {
  const { tester, opponent, text } = test;
  const testers = opponent ? [tester, opponent] : [tester];
  const totals = testers.map((each) => totalOf(each, reader));
  const verdict = verdictOf(test, reader);
  if (reader.brief) return [joined([...totals, ...verdict], ' · ')];
  return [
    ...(opponent ? [...totals, ...verdict] : [joined([...totals, ...verdict], ' · ')]),
    ...testers.flatMap((each) => detailOf(each, reader)),
    ...(text ? [quote(text)] : []),
  ];
}

/** Of an NPC, players see only totals (Y5). */
function isOpenTo({ npc, ownerId }: Tester, { isGm, userId }: Reader): boolean {
  return !npc || Boolean(isGm) || (userId !== undefined && userId === ownerId);
}

function totalOf(tester: Tester, reader: Reader): Markup {
  const [{ name, roll }, { words }] = [tester, reader];
  const state = roll.helpless && isOpenTo(tester, reader) ? md` (${words.text(`test-while-${roll.helpless}`)})` : md``;
  return md`**${name}**${state} · ${formulaName(roll.trait, roll.skill?.name, words)} = **${roll.total}**`;
}

function detailOf(tester: Tester, reader: Reader): Markup[] {
  if (!isOpenTo(tester, reader)) return [];
  const [{ roll }, { words }] = [tester, reader];
  return [
    md`-# ${joined([rollDetail(roll, words), ...rollRemarks(roll, words).map((remark) => md`${remark}`)], ' · ')}`,
  ];
}

function verdictOf({ tester, opponent, difficulty }: RolledTest, { words, isGm }: Reader): Markup[] {
  if (opponent) {
    const { winner, margin } = opposedOutcome(tester.roll.total, opponent.roll.total);
    const name = (winner === 'first' ? tester : opponent).name;
    return [words.markup(winner === 'tie' ? 'test-tied' : 'test-won', { name, margin })];
  }
  if (!difficulty) return [];
  const { success, margin } = outcomeOf(tester.roll.total, difficulty.value);
  const verdict = `test-${success ? 'success' : 'failure'}`;
  if (difficulty.hidden && !isGm) return [words.markup(verdict)];
  return [
    words.markup(`${verdict}.with-margin`, {
      margin: Math.abs(margin),
      difficulty: difficultyText(difficulty.value, words),
    }),
  ];
}

/** Such as "15 (hard)". */
export function difficultyText(value: number, words: Words): string {
  const rung = Object.entries(LADDER).find(([, figure]) => figure === value)?.[0];
  return rung ? `${value} (${words.text(`test-difficulty-${rung}`)})` : String(value);
}
