/** `/combat start`, `add`, `remove`, `next` and `end`. */
import type { Campaign } from '../../src/campaign/campaign.ts';
import { type Character, charactersIn } from '../../src/campaign/characters.ts';
import { ORDERS, SIDES } from '../../src/games/systotem/combat/actions.ts';
import { requireGm } from '../campaign/access.ts';
import { requireOutOfFight } from '../campaign/characters.ts';
import { type Command, choicesFrom, type Option } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import type { Given } from '../kit/given.ts';
import type { Choice } from '../kit/message.ts';
import { matching } from '../kit/suggest.ts';
import { requireRoom } from '../match/challenge.ts';
import { follow } from '../match/panel.ts';
import { fighterChoice } from './describe.ts';
import { addFighters, startFight, usualSide } from './enlist.ts';
import { openLineUp } from './line-up.ts';
import { entriesListed, listChoices } from './name-list.ts';
import { fightDeskOf, fighterNamed, requireReferee, runningFight } from './sitting.ts';

const FIGHTERS: Option = { name: 'fighters', text: 'option-combat-fighters', type: 'text', suggested: true };

export const start: Command = {
  name: 'start',
  text: 'command-combat-start',
  options: [
    FIGHTERS,
    { name: 'order', text: 'option-combat-order', type: 'text', choices: choicesFrom('combat-order', ORDERS) },
  ],
  async run(context, given) {
    const campaign = await requireGm(context);
    await requireRoom(context);
    const order = given.oneOf('order', ORDERS) ?? campaign.order;
    const named = await charactersNamed(context, campaign, given);
    if (named.some(({ sheet }) => !sheet.npc || !sheet.characteristics)) {
      const recruits = named.map((character) => ({ character, side: usualSide(character) }));
      return startFight(context, campaign, recruits, order);
    }
    // NPCs alone are taken for the party's foes, and the GM is asked whether that is so.
    for (const character of named) requireOutOfFight(context, character);
    return openLineUp(context, campaign, { order }, named);
  },
  suggest: suggestFighters,
};

export const add: Command = {
  name: 'add',
  text: 'command-combat-add',
  options: [
    FIGHTERS,
    { name: 'side', text: 'option-combat-side', type: 'text', choices: choicesFrom('systotem-picture-side', SIDES) },
  ],
  async run(context, given) {
    const { sitting, campaign } = await requireReferee(context);
    const named = await charactersNamed(context, campaign, given);
    if (named.length === 0) return openLineUp(context, campaign, { matchId: sitting.match.id });
    const recruits = named.map((character) => ({
      character,
      side: given.oneOf('side', SIDES) ?? usualSide(character),
    }));
    return addFighters(sitting, campaign, recruits);
  },
  suggest: suggestFighters,
};

export const remove: Command = {
  name: 'remove',
  text: 'command-combat-remove',
  options: [{ name: 'fighter', text: 'option-combat-fighter', type: 'text', suggested: true }],
  async run(context, given) {
    const { sitting } = await requireReferee(context);
    const typed = given.text('fighter');
    return follow(sitting, typed ? ['remove', fighterNamed(sitting, typed).seat] : ['remove']);
  },
  async suggest(context, given) {
    const { view, words } = fightDeskOf((await requireReferee(context)).sitting);
    const fighters = matching(view.fighters, ({ name }) => [name], given.text('fighter'));
    return fighters.map((fighter) => ({ ...fighterChoice(fighter, words), value: fighter.name }));
  },
};

export const next = goingTo('next');
export const end = goingTo('end');

function goingTo(name: string): Command {
  return {
    name,
    text: `command-combat-${name}`,
    options: [],
    run: async (context) => follow((await requireReferee(context)).sitting, [name]),
  };
}

async function charactersNamed(context: Context, campaign: Campaign, given: Given): Promise<Character[]> {
  const entries = entriesListed(context, campaign, given.text('fighters') ?? '', await idsInFight(context));
  return charactersIn(context.transaction, entries);
}

async function suggestFighters(context: Context, given: Given): Promise<Choice[]> {
  const { roster } = await requireGm(context);
  const present = await idsInFight(context);
  return listChoices(
    roster.filter(({ id }) => !present.includes(id)),
    given.text('fighters'),
  );
}

async function idsInFight(context: Context): Promise<number[]> {
  return (await runningFight(context))?.match.seats.map(Number) ?? [];
}
