/** A campaign's options: `/campaign set`, and the panel that also follows `/campaign create`. */
import { z } from 'zod';
import { type Campaign, saveCampaign } from '../../src/campaign/campaign.ts';
import { LANGUAGES, languageSchema } from '../../src/engine/names.ts';
import { ORDERS } from '../../src/games/systotem/combat/actions.ts';
import { DICE_OPTIONS } from '../../src/games/systotem/content.ts';
import type { Markup } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import { DEADLINE_CHOICES, PACE_HOURS } from '../../src/waiting/countdown.ts';
import { type Command, choicesFrom, LANGUAGE_CHOICES } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import type { OptionValues } from '../kit/given.ts';
import { type Button, type Menu, type Message, Refused } from '../kit/message.ts';
import { TIMING_OPTIONS } from '../waiting/options.ts';
import { unsettleCampaign } from '../waiting/registry.ts';
import { campaignName, requireGm } from './access.ts';
import { gmChannelWarnings, makeGmChannel } from './channels.ts';
import { inviteButton, SET_CAMPAIGN, settingsButton } from './controls.ts';

const USUAL_PACES = [12, 24, 48, 72, 168];
const NEXT_CHOICE = { tell: 'harmless', harmless: 'forfeit', forfeit: 'tell' } as const;

const flag = z.union([z.boolean(), z.stringbool()]);
/** As they come from a command's options, or as text from a control. */
const changesSchema = z
  .object({
    name: z.string(),
    language: languageSchema,
    pace: z.coerce.number().int().min(1).max(PACE_HOURS.longest),
    deadline: z.enum(DEADLINE_CHOICES),
    dice: z.enum(DICE_OPTIONS),
    order: z.enum(ORDERS),
    open: flag,
    locked: flag,
    'gm-channel': z.string(),
  })
  .partial();

export const setCommand: Command = {
  name: 'set',
  text: 'command-campaign-set',
  options: [
    { name: 'name', text: 'option-campaign-name', type: 'text' },
    { name: 'language', text: 'option-campaign-language', type: 'text', choices: LANGUAGE_CHOICES },
    ...TIMING_OPTIONS,
    { name: 'dice', text: 'option-campaign-dice', type: 'text', choices: choicesFrom('campaign-dice', DICE_OPTIONS) },
    { name: 'order', text: 'option-campaign-order', type: 'text', choices: choicesFrom('campaign-order', ORDERS) },
    { name: 'open', text: 'option-campaign-open', type: 'flag' },
    { name: 'locked', text: 'option-campaign-locked', type: 'flag' },
    { name: 'gm-channel', text: 'option-campaign-gm-channel', type: 'channel' },
  ],
  run: async (context, given) => ({
    to: 'user',
    message: await change(context, await requireGm(context), given.values),
  }),
};

export const pressSetting = onPress(SET_CAMPAIGN, async (context, [id, setting, value], { picked = value }) => ({
  to: 'panel',
  message: await change(context, await requireGm(context, id), picked === undefined ? {} : { [setting]: picked }),
}));

async function change(context: Context, campaign: Campaign, values: OptionValues): Promise<Message> {
  const { words, transaction } = context;
  const changes = changesSchema.safeParse(values).data;
  if (!changes) throw new Refused(words.markup('refused-unknown-control'));

  const { name, pace, 'gm-channel': gmChannelId, ...plain } = changes;
  Object.assign(campaign, plain);
  if (name !== undefined) campaign.name = campaignName(name, words);
  if (pace !== undefined) campaign.paceHours = pace;
  if (gmChannelId !== undefined) await makeGmChannel(context, campaign, gmChannelId);
  saveCampaign(transaction, campaign);
  if (pace !== undefined || plain.deadline) await unsettleCampaign(context, campaign);

  const heading = words.markup('campaign-settings', { campaign: campaign.name });
  return settingsPanel(campaign, words, [heading, ...(await gmChannelWarnings(context, campaign))]);
}

/** What follows `/campaign create`. The switches are a press away, so that it fits a phone. */
export function firstPanel(campaign: Campaign, words: Words, lines: Markup[]): Message {
  const buttons = [inviteButton(campaign.id, words), settingsButton(campaign.id, words)];
  return { lines, rows: [...menus(campaign, words), buttons] };
}

function settingsPanel(campaign: Campaign, words: Words, lines: Markup[]): Message {
  const buttons = [inviteButton(campaign.id, words), ...switches(campaign, words)];
  return { lines, rows: [...menus(campaign, words), buttons] };
}

function menus({ id, language, paceHours, dice }: Campaign, words: Words): Menu[] {
  const menu = <Value>(
    setting: string,
    current: Value,
    values: readonly Value[],
    label: (value: Value) => string,
  ): Menu => ({
    id: SET_CAMPAIGN.id(id, setting),
    placeholder: words.text(`campaign-menu-${setting}`),
    options: values.map((value) => ({ value: String(value), label: label(value), selected: value === current })),
  });
  const paces = [...new Set([...USUAL_PACES, paceHours])].sort((a, b) => a - b);
  return [
    menu('language', language, LANGUAGES, (each) => wordsIn(each).text('language-name')),
    menu('pace', paceHours, paces, (hours) => words.text('campaign-pace', { hours })),
    menu('dice', dice, DICE_OPTIONS, (each) => words.text(`campaign-dice-${each}`)),
    { id: SET_CAMPAIGN.id(id, 'gm-channel'), placeholder: words.text('campaign-menu-gm-channel'), options: 'channels' },
  ];
}

/** A switch says how things stand, and pressing it turns them the other way. */
function switches({ id, deadline, order, open, locked }: Campaign, words: Words): Button[] {
  const toggle = (setting: string, text: string, other: string | boolean): Button => ({
    id: SET_CAMPAIGN.id(id, setting, String(other)),
    label: `⇄ ${words.text(text).replace(/^./, (first) => first.toUpperCase())}`,
  });
  return [
    toggle('open', `campaign-open-${open}`, !open),
    toggle('locked', `campaign-locked-${locked}`, !locked),
    toggle('order', `campaign-order-${order}`, order === 'turns' ? 'declared' : 'turns'),
    toggle('deadline', `deadline-${deadline}.term`, NEXT_CHOICE[deadline]),
  ];
}
