/** `/roll` and `/odds`. They work in any channel, with or without a campaign. */

import { oddsChart } from '../../renderers/dice/odds-chart.ts';
import { recordRoll, SECRECIES } from '../../src/campaign/rolls.ts';
import { oddsOf } from '../../src/dice/odds.ts';
import { rollDice } from '../../src/dice/roll.ts';
import { campaignHere } from '../campaign/access.ts';
import { characterChoices, playableCharacters } from '../campaign/characters.ts';
import { type Command, choicesFrom, type Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import type { Feature } from '../kit/feature.ts';
import type { Given } from '../kit/given.ts';
import { type Choice, Refused } from '../kit/message.ts';
import { announce, nextDice } from '../rolls/announce.ts';
import { orRefuse, readDice } from './expression.ts';
import { macroChoices, macroCommand, pressDeleteMacro } from './macros.ts';
import { oddsText } from './odds-text.ts';

const MOST_TIMES = 20;
const FURTHEST_TARGET = 1e12;

const diceOption: Option = { name: 'dice', text: 'option-dice', type: 'text', required: true, suggested: true };
const asOption: Option = { name: 'as', text: 'option-as', type: 'text', suggested: true };

const rollCommand: Command = {
  name: 'roll',
  text: 'command-roll',
  anywhere: true,
  options: [
    diceOption,
    { name: 'secret', text: 'option-secret', type: 'text', choices: choicesFrom('roll-secret', SECRECIES) },
    { name: 'times', text: 'option-times', type: 'integer', min: 1, max: MOST_TIMES },
    asOption,
  ],
  async run(context, given) {
    const { user, words } = context;
    const campaign = await campaignHere(context);
    const secret = given.oneOf('secret', SECRECIES);
    if (secret === 'blind' && !campaign) throw new Refused(words.markup('roll-blind-needs-gm'));

    const { expression, sheet } = await readDice(context, campaign, given.text('dice') ?? '', given.text('as'));
    const random = await nextDice(context);
    const rolls = Array.from({ length: given.integer('times') ?? 1 }, () =>
      orRefuse(rollDice(expression, random), words),
    );
    const rolled = { type: 'dice', rolls, sheet: sheet && { name: sheet.name, npc: sheet.npc } } as const;
    return announce(
      context,
      campaign,
      await recordRoll(await context.table(), { by: user, campaignId: campaign?.id, secret, rolled }),
    );
  },
  suggest,
};

const oddsCommand: Command = {
  name: 'odds',
  text: 'command-odds',
  anywhere: true,
  options: [
    diceOption,
    { name: 'target', text: 'option-target', type: 'integer', min: -FURTHEST_TARGET, max: FURTHEST_TARGET },
    asOption,
  ],
  async run(context, given) {
    const { words } = context;
    const { expression } = await readDice(
      context,
      await campaignHere(context),
      given.text('dice') ?? '',
      given.text('as'),
    );
    const odds = orRefuse(oddsOf(expression), words);
    const options = { words, target: given.integer('target') };
    return {
      to: 'user',
      message: { lines: [oddsText(expression, odds, options)].flat(), picture: oddsChart(expression, odds, options) },
    };
  },
  suggest,
};

export const dice: Feature = { commands: [rollCommand, oddsCommand, macroCommand], presses: [pressDeleteMacro] };

async function suggest(context: Context, given: Given, option: string): Promise<Choice[]> {
  const typed = given.text(option);
  if (option === 'as') {
    const campaign = await campaignHere(context);
    return campaign ? characterChoices(context, playableCharacters(context, campaign), typed) : [];
  }
  const macros = await macroChoices(context, typed);
  // Enter takes the first suggestion, so with dice being typed that has to be the dice themselves.
  return typed !== undefined && (macros.length === 0 || /\d/.test(typed))
    ? [{ label: typed, value: typed }, ...macros]
    : macros;
}
