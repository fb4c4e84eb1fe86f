/** A GM's correction of a roll or a test outside a fight. The dice are kept. */
import { ASK } from '../../src/campaign/asks.ts';
import type { Campaign } from '../../src/campaign/campaign.ts';
import { characterWithId } from '../../src/campaign/characters.ts';
import { type NumberedRoll, type RolledTest, rollsNumbered, saveRoll } from '../../src/campaign/rolls.ts';
import { COMBAT_LIMITS } from '../../src/games/systotem/combat/actions.ts';
import { modifierFor, withGmModifier } from '../../src/games/systotem/roll.ts';
import { messageShowing } from '../../src/table/posted.ts';
import { userMention } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { publicWords, requireGm } from '../campaign/access.ts';
import { logNotice } from '../campaign/tell.ts';
import { chargeSpirit } from '../combat/aside.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { Given } from '../kit/given.ts';
import { type Button, type Field, type Form, Refused, type Reply } from '../kit/message.ts';
import { signedNumberIn } from '../kit/numbers.ts';
import { MENU_SIZE } from '../kit/paging.ts';
import { rollNotice } from './announce.ts';
import { CORRECT_ROLL } from './controls.ts';
import { rollLines } from './describe.ts';
import { difficultyIn } from './terms.ts';

/** Asks which of a message's rolls is meant if there are several, and then what is to be done with it. */
export async function offerCorrection(context: Context, numbers: readonly number[]): Promise<Reply> {
  const { words } = context;
  const rolls = await rollsNumbered(await context.table(), numbers.slice(0, MENU_SIZE));
  if (rolls.length > 1) {
    const options = rolls.map(({ number, by, rolled }) => ({
      value: String(number),
      label: `#${number} ${rolled.type === 'test' ? rolled.tester.name : by.name}`,
    }));
    const menu = { id: CORRECT_ROLL.id(), placeholder: words.text('correct-menu'), options };
    return { to: 'panel', message: { lines: [words.markup('correct-which')], rows: [menu] } };
  }
  const { roll } = await correctable(context, rolls[0]?.number ?? 0);
  const buttons: Button[] = [
    {
      id: CORRECT_ROLL.id(roll.number, 'change'),
      label: words.text('correct-button-change'),
      style: 'primary',
    },
    { id: CORRECT_ROLL.id(roll.number, 'void'), label: words.text('correct-button-void'), style: 'danger' },
  ];
  return { to: 'panel', message: { lines: rollLines(roll, { words, isGm: true }), rows: [buttons] } };
}

export const pressCorrectRoll = onPress(CORRECT_ROLL, async (context, [number, how], { picked, given, isForm }) => {
  if (number === undefined) return offerCorrection(context, [Number(picked)]);
  const { words, user, channelIds } = context;
  const { roll, campaign } = await correctable(context, number);
  if (how === 'change' && !isForm) return { to: 'form', form: changeForm(roll, words) };

  const ruled = await (how === 'void'
    ? voidRoll(context, campaign, roll)
    : amend(context, campaign, changed(roll, given, words)));
  const shared = publicWords(context, campaign);
  const ruling = shared.markup(`correct-told-${ruled.ruling}`, { gm: userMention(user.userId), number });
  await logNotice(context, ruling);
  context.post(channelIds[0], {
    rows: rollNotice(ruled, shared).rows,
    lines: [ruling, ...rollLines(ruled, { words: shared, brief: 300 })],
  });
  return { to: 'panel', message: { lines: rollLines(ruled, { words, isGm: true }) } };
});

/** Gives back the Spirit that was spent on it, and strikes it through. */
export async function voidRoll(context: Context, campaign: Campaign, roll: NumberedRoll): Promise<NumberedRoll> {
  if (roll.rolled.type === 'test') await refundSpirit(context, campaign, roll.rolled);
  return amend(context, campaign, { ...roll, ruling: 'void' });
}

/** Saves a roll as it now stands, and rewrites the message that shows it. */
async function amend(context: Context, campaign: Campaign, roll: NumberedRoll): Promise<NumberedRoll> {
  const table = await context.table();
  saveRoll(table, roll);
  const notice = rollNotice(roll, publicWords(context, campaign));
  const messageId = await messageShowing(table, `roll/${roll.number}`);
  if (messageId) context.rewrite(messageId, notice);
  if (roll.rolled.type === 'test' && roll.rolled.askId) table.showCard(ASK.name, roll.rolled.askId);
  return roll;
}

async function correctable(context: Context, number: number): Promise<{ roll: NumberedRoll; campaign: Campaign }> {
  const { words } = context;
  const [roll] = await rollsNumbered(await context.table(), [number]);
  if (roll?.campaignId === undefined) throw new Refused(words.markup('correct-no-result'));
  const campaign = await requireGm(context, roll.campaignId);
  if (roll.ruling === 'void') throw new Refused(words.markup('correct-already-void'));
  return { roll, campaign };
}

function changeForm({ number, rolled }: NumberedRoll, words: Words): Form {
  const field = (name: string, value: number | undefined): Field => ({
    ...{ name, type: 'line', longest: 20, value: value === undefined ? undefined : String(value) },
    ...{ label: words.text(`correct-field-${name}`), hint: words.text(`correct-field-${name}.hint`) },
  });
  const fields =
    rolled.type === 'dice'
      ? [field('modifier', rolled.modifier ?? 0)]
      : [
          field('modifier', modifierFor(rolled.tester.roll, 'gm')),
          ...(rolled.opponent ? [] : [field('difficulty', rolled.difficulty?.value)]),
        ];
  return { id: CORRECT_ROLL.id(number, 'change'), title: words.text('correct-title', { number }), fields };
}

function changed(roll: NumberedRoll, given: Given, words: Words): NumberedRoll {
  const { rolled } = roll;
  const modifier = signedNumberIn(given.text('modifier') ?? '0')?.value;
  if (modifier === undefined || Math.abs(modifier) > COMBAT_LIMITS.modifier) {
    throw new Refused(words.markup('correct-bad-modifier', { most: COMBAT_LIMITS.modifier }));
  }
  if (rolled.type === 'dice') return { ...roll, ruling: 'corrected', rolled: { ...rolled, modifier } };

  const typed = given.text('difficulty');
  const difficulty = typed
    ? { value: difficultyIn(typed, words), hidden: rolled.difficulty?.hidden ?? false }
    : undefined;
  const tester = { ...rolled.tester, roll: withGmModifier(rolled.tester.roll, modifier) };
  return { ...roll, ruling: 'corrected', rolled: { ...rolled, tester, difficulty } };
}

async function refundSpirit(context: Context, campaign: Campaign, { tester }: RolledTest): Promise<void> {
  const spent = modifierFor(tester.roll, 'spirit');
  const character = spent > 0 ? await characterWithId(context.transaction, tester.characterId) : undefined;
  if (character) await chargeSpirit(context, campaign, character, -spent);
}
