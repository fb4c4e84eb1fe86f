/** The **Correct** entry of a message's context menu. It finds results by the numbers that the message shows. */
import { requireGm } from '../campaign/access.ts';
import { correctInFight, fightIn } from '../combat/referee.ts';
import type { MessageCommand } from '../kit/command.ts';
import { Refused } from '../kit/message.ts';
import { offerCorrection } from '../rolls/correct.ts';

/** Users' asterisks are escaped, so nothing that they typed can pass for this. */
const ROLL_TAG = /^\*\*#(\d{1,9})\*\*/gm;
/** The fight's id, and the result's number in it. */
const FIGHT_TAG = /#(\d{1,9})\.(\d{1,9})\b/g;
/** A copy in the GM's channel ends with a link to where it was rolled, and its number belongs there. */
const LINK_BACK = /^-# (https:|<#)/m;

export const correctCommand: MessageCommand = {
  name: 'Correct',
  text: 'command-correct',
  async runOn(context, { text, isOurs }) {
    const { words } = context;
    await requireGm(context);
    const results = isOurs && !LINK_BACK.test(text) ? text : '';
    const rolls = [...results.matchAll(ROLL_TAG)].map(([, number]) => Number(number));
    if (rolls.length > 0) return offerCorrection(context, rolls);

    const tags = [...results.matchAll(FIGHT_TAG)];
    if (tags.length === 0) throw new Refused(words.markup('correct-no-result'));
    const fight = await fightIn(context);
    const numbers = tags
      .filter(([, fightId]) => Number(fightId) === fight?.match.id)
      .map(([, , number]) => Number(number));
    if (!fight || numbers.length === 0) throw new Refused(words.markup('gm-fight-over'));
    return correctInFight(fight, [...new Set(numbers)]);
  },
};
