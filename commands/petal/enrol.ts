/** Making a duellist of a campaign's character, which is asked once for its weapon, virtue and skills (P1). */
import { z } from 'zod';
import { type Campaign, isGm, type RosterEntry } from '../../src/campaign/campaign.ts';
import { duellingOf, type Profile, saveDuelling } from '../../src/campaign/petal.ts';
import { inEveryLanguage } from '../../src/games/petal/board.ts';
import { type Ratings, ratingsSchema, type Weapon } from '../../src/games/petal/content.ts';
import { dotted, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { requireCampaign } from '../campaign/access.ts';
import { ACCEPT_WITH } from '../controls.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { Control, onPress, wholeNumber } from '../kit/control.ts';
import type { Given } from '../kit/given.ts';
import { type Field, type Form, type Menu, Refused, type Reply } from '../kit/message.ts';
import { pageAskedBy, pageOf } from '../kit/paging.ts';
import { shelfHere } from '../pack/shelf.ts';
import { type Candidate, candidateNamed, candidatesFor, choicesAmong, valueOfCharacter } from './candidates.ts';
import { anyParties, passiveText, specialText } from './describe.ts';
import { WEAPONS } from './sections.ts';

/** Without a character, the menu of them. With one, the menu of weapons; and with a weapon too, the form. */
const ENROL = new Control('petal-enrol', z.tuple([wholeNumber.optional(), z.string().optional()]));

const USUAL: Ratings = { virtue: 3, attack: 4, defence: 3, special: 3 };
const RATINGS = ['virtue', 'attack', 'defence', 'special'] as const;
const HIGHEST = 6;

export const duellistCommand: Command = {
  name: 'duellist',
  text: 'command-petal-duellist',
  options: [{ name: 'name', text: 'option-petal-character', type: 'text', suggested: true }],
  async run(context, given) {
    const candidates = await enrollable(context);
    const typed = given.text('name');
    const only = candidates.length === 1 ? candidates[0] : undefined;
    const chosen = typed && candidates.length > 0 ? candidateNamed(context, candidates, typed) : only;
    return chosen ? askWeapon(context, Number(chosen.value)) : askCharacter(context);
  },
  suggest: async (context, given) => choicesAmong(context, await enrollable(context), given.text('name')),
};

export const pressEnrol = onPress(ENROL, async (context, [characterId, weaponId], { picked, given }) => {
  const page = pageAskedBy(picked);
  if (characterId === undefined)
    return page === undefined ? askWeapon(context, Number(picked)) : askCharacter(context, page);
  const [weapon] = await (await shelfHere(context)).withIds(WEAPONS, [weaponId ?? picked ?? '']);
  if (!weapon) return askWeapon(context, characterId, page);
  if (weaponId) return keep(context, characterId, weapon, given);
  const { entry, profile } = await requireSubject(context, characterId);
  return { to: 'form', form: ratingsForm(entry, weapon, profile?.ratings ?? USUAL, context.words) };
});

/** If `value` names a character that has never been asked, it refuses, with the way to answer. */
export async function requireProfile(context: Context, campaign: Campaign, value: string | undefined): Promise<void> {
  const { words, transaction } = context;
  const entry = campaign.roster.find((each) => valueOfCharacter(each) === value);
  if (!entry || (await duellingOf(transaction, campaign.id)).profiles[entry.id]) return;
  const button = { id: ENROL.id(entry.id), label: words.text('petal-button-enrol'), style: 'primary' } as const;
  throw new Refused(words.markup('petal-refused-unready', { name: entry.name }), button);
}

function mayEnrol({ user }: Context, campaign: Campaign, { ownerId }: RosterEntry): boolean {
  return ownerId === user.userId || isGm(campaign, user.userId);
}

async function enrollable(context: Context): Promise<Candidate[]> {
  const campaign = await requireCampaign(context);
  return campaign.roster
    .filter((entry) => mayEnrol(context, campaign, entry))
    .map(({ id, name }) => ({ value: String(id), names: inEveryLanguage(name), description: undefined }));
}

async function requireSubject(
  context: Context,
  characterId: number,
): Promise<{ campaign: Campaign; entry: RosterEntry; profile: Profile | undefined }> {
  const { words, user, transaction } = context;
  const campaign = await requireCampaign(context);
  const entry = campaign.roster.find(({ id }) => id === characterId);
  if (!entry || !mayEnrol(context, campaign, entry)) throw new Refused(words.markup('character-gone'));
  const profile = (await duellingOf(transaction, campaign.id)).profiles[entry.id];
  if (profile && campaign.locked && !isGm(campaign, user.userId)) throw new Refused(words.markup('sheet-locked'));
  return { campaign, entry, profile };
}

async function askCharacter(context: Context, page = 0): Promise<Reply> {
  const { words } = context;
  const choices = choicesAmong(context, await enrollable(context));
  if (choices.length === 0) throw new Refused(words.markup('character-none'));
  const menu = {
    id: ENROL.id(),
    placeholder: words.text('petal-menu-character'),
    options: pageOf(choices, page, words),
  };
  return { to: 'panel', message: { lines: [words.markup('petal-enrol-who')], rows: [menu] } };
}

async function askWeapon(context: Context, characterId: number, page = 0): Promise<Reply> {
  const { words } = context;
  const { entry } = await requireSubject(context, characterId);
  const options = pageOf(choicesAmong(context, await candidatesFor(context, 'weapon')), page, words);
  const menu = { id: ENROL.id(entry.id), placeholder: words.text('petal-menu-weapon'), options };
  return { to: 'panel', message: { lines: [words.markup('petal-enrol-weapon', { name: entry.name })], rows: [menu] } };
}

function ratingLabel(rating: keyof Ratings, weapon: Weapon, words: Words): string {
  const skills = { virtue: undefined, attack: weapon.attack, defence: weapon.defence, special: weapon.special.skill };
  const skill = skills[rating];
  return skill ? words.name(skill) : words.text('petal-virtue');
}

function ratingsForm(entry: RosterEntry, weapon: Weapon, ratings: Ratings, words: Words): Form {
  const fields = RATINGS.map((name): Field => {
    const levels = Array.from({ length: HIGHEST + 1 }, (_, level) => level).slice(name === 'virtue' ? 1 : 0);
    const options = levels.map((level) => ({
      value: `${level}`,
      label: `${level}`,
      selected: level === ratings[name],
    }));
    const hint = words.text(`petal-enrol-${name}`);
    return { name, label: ratingLabel(name, weapon, words), hint, type: 'menu', options, required: true };
  });
  return { id: ENROL.id(entry.id, weapon.id), title: entry.name, fields };
}

async function keep(context: Context, characterId: number, weapon: Weapon, given: Given): Promise<Reply> {
  const { words, transaction } = context;
  const { campaign, entry } = await requireSubject(context, characterId);
  const ratings = ratingsSchema.safeParse(Object.fromEntries(RATINGS.map((name) => [name, given.integer(name)]))).data;
  if (!ratings) throw new Refused(words.markup('petal-refused-bad-ratings'));
  const duelling = await duellingOf(transaction, campaign.id);
  const living = Object.entries(duelling.profiles).filter(([id]) =>
    campaign.roster.some((each) => `${each.id}` === id),
  );
  const profiles = { ...Object.fromEntries(living), [entry.id]: { ratings, weapon: weapon.id } };
  saveDuelling(transaction, campaign.id, { ...duelling, profiles });

  const accepting = await acceptingMenus(context, entry);
  const lines = [
    words.markup('petal-enrol-kept', { name: entry.name, weapon: words.name(weapon.names) }),
    md`- ${dotted(RATINGS.map((name) => `${ratingLabel(name, weapon, words)} ${ratings[name]}`))}`,
    md`- ${specialText(anyParties(words), weapon.special)}`,
    md`- ${passiveText(anyParties(words), weapon)}`,
    words.markup(accepting.length > 0 ? 'petal-enrol-accept' : 'petal-enrol-start'),
  ];
  return { to: 'panel', message: { lines, rows: accepting } };
}

/** The way back to the challenge that the user was answering, if there is one. */
async function acceptingMenus(context: Context, entry: RosterEntry): Promise<Menu[]> {
  const { userId } = context.user;
  const options = [{ value: valueOfCharacter(entry), label: entry.name }];
  return (await context.table()).challenges
    .filter(({ game, challenger }) => game === 'petal' && challenger.userId !== userId)
    .filter(({ opponentId = userId }) => opponentId === userId)
    .slice(-1)
    .map(({ id }) => ({ id: ACCEPT_WITH.id(id), placeholder: context.words.text('petal-menu-bring'), options }));
}
