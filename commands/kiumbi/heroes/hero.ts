/** `/kiumbi hero`: a hero's figures and collection, the choice of its faction, and the GM's hand on both. */
import { type Campaign, isGm, memberOf } from '../../../src/campaign/campaign.ts';
import { NO_CAMPAIGN } from '../../../src/campaign/heroes.ts';
import type { Faction } from '../../../src/games/kiumbi/content.ts';
import { type Hero, readyToLearn, trainingOf } from '../../../src/games/kiumbi/hero.ts';
import { factionOf } from '../../../src/games/kiumbi/pool.ts';
import { skillsOf } from '../../../src/games/kiumbi/units.ts';
import { dotted, type Markup, md, userMention } from '../../../src/text/markup.ts';
import { wordsIn } from '../../../src/text/words.ts';
import { campaignHere, onlyForGms, requireMember } from '../../campaign/access.ts';
import type { Command } from '../../kit/command.ts';
import type { Context } from '../../kit/context.ts';
import { onPress } from '../../kit/control.ts';
import { type Menu, type Message, Refused } from '../../kit/message.ts';
import { decksButton, HERO, learnButton } from './controls.ts';
import { cardsAmong, linesByType } from './deck-text.ts';
import { figuresForm, figuresFrom } from './figures.ts';
import { heroIn, type Keep, keepOf, save, withFaction } from './keep.ts';

export const heroCommand: Command = {
  name: 'hero',
  text: 'command-kiumbi-hero',
  options: [{ name: 'who', text: 'option-kiumbi-who', type: 'user' }],
  async run(context, given) {
    const campaign = await requireHeroes(context);
    const { userId } = given.person('who') ?? context.user;
    return { to: 'user', message: heroPanel(await keepOfMember(context, campaign, userId)) };
  },
};

export const pressHero = onPress(HERO, async (context, [campaignId, userId, verb], { picked, given, isForm }) => {
  const { user, words } = context;
  const campaign = await requireMember(context, campaignId);
  const keep = await keepOfMember(context, campaign, userId);
  const { locker, pool } = keep;
  if (verb === 'show') return { to: 'panel', message: heroPanel(keep) };
  if (!(verb === 'faction' ? mayChooseFaction(keep) : isGm(campaign, user.userId))) throw onlyForGms(campaign, words);
  if (verb === 'figures' && !isForm) {
    return { to: 'form', form: figuresForm(HERO.id(campaignId, userId, verb), heroIn(keep).figures, words) };
  }

  const faction = verb === 'faction' ? pool.factions.find(({ id }) => id === picked) : undefined;
  if (faction) {
    locker.hero = withFaction(pool, heroIn(keep), faction);
    locker.hasChosenFaction = true;
  } else locker.hero = { ...heroIn(keep), figures: figuresFrom(given, words) };
  await save(keep);
  if (userId !== user.userId) announce(keep, campaign, locker.hero);
  return { to: 'panel', message: heroPanel(keep) };
});

/** Heroes live in campaigns. Elsewhere there are only decks. */
export async function requireHeroes(context: Context): Promise<Campaign> {
  const { words } = context;
  if (await campaignHere(context)) return requireMember(context);
  throw new Refused(words.markup('kiumbi-no-heroes-here'), decksButton(NO_CAMPAIGN, words));
}

export async function keepOfMember(context: Context, campaign: Campaign, userId: string): Promise<Keep> {
  if (memberOf(campaign, userId)) return keepOf(context, campaign, userId);
  throw new Refused(context.words.markup('kiumbi-not-a-member', { who: userMention(userId) }));
}

function heroPanel(keep: Keep): Message {
  const { context, words, campaign, locker } = keep;
  const { hero, userId, campaignId } = locker;
  const [isOwn, governs] = [userId === context.user.userId, isGm(campaign, context.user.userId)];
  const lines = hero
    ? [...heading(keep, hero), ...(isOwn || governs ? belongings(keep, hero) : [])]
    : [words.markup(isOwn ? 'kiumbi-hero-new' : 'kiumbi-hero-none', { who: userMention(userId) })];
  const advice = hero && isOwn && !locker.hasChosenFaction ? [md`-# ${words.text('kiumbi-hero-unchosen')}`] : [];
  const buttons = [
    ...(hero && isOwn && readyToLearn(hero).length > 0 ? [learnButton(campaignId, words)] : []),
    ...(hero && isOwn ? [decksButton(campaignId, words)] : []),
    ...(governs ? [{ id: HERO.id(campaignId, userId, 'figures'), label: words.text('kiumbi-button-figures') }] : []),
  ];
  return { lines: [...lines, ...advice], rows: [mayChooseFaction(keep) ? factionMenu(keep) : [], buttons] };
}

function heading({ words, pool, locker }: Keep, hero: Hero): Markup[] {
  const faction = words.name(factionOf(pool, hero.faction).names);
  return [
    words.markup('kiumbi-hero-title', { who: userMention(locker.userId), faction }),
    words.markup('kiumbi-hero-figures', hero.figures),
  ];
}

function belongings({ words, pool }: Keep, hero: Hero): Markup[] {
  const artifacts = pool.artifacts.filter(({ id }) => hero.artifacts.includes(id));
  const kiumbi = cardsAmong(pool, hero.collection).filter((card) => card.type === 'kiumbi');
  return [
    ...artifacts.map(({ names, extraCards }) =>
      words.markup('kiumbi-hero-artifact', { name: words.name(names), count: extraCards }),
    ),
    words.markup('kiumbi-cards-kiumbi', { list: '' }),
    ...kiumbi.map((card) => {
      const points = hero.experience[card.id];
      return md`- ${dotted([
        `${words.name(card.names)} ×${hero.collection[card.id]}`,
        !!points && words.text('kiumbi-experience', { points }),
        ...skillsOf(pool, card, trainingOf(hero, card.id)).map(({ names }) => words.name(names)),
        readyToLearn(hero).includes(card.id) && words.text('kiumbi-can-learn'),
      ])}`;
    }),
    ...linesByType(pool, hero.collection, words, ['spell', 'portal']),
  ];
}

function mayChooseFaction({ context: { user }, campaign, locker }: Keep): boolean {
  return isGm(campaign, user.userId) || (locker.userId === user.userId && !locker.hasChosenFaction);
}

function factionMenu({ words, pool, locker }: Keep): Menu {
  const spellsOf = ({ id }: Faction): string[] =>
    pool.spells.filter(({ faction }) => faction === id).map(({ names }) => words.name(names));
  return {
    id: HERO.id(locker.campaignId, locker.userId, 'faction'),
    placeholder: words.text('kiumbi-menu-faction'),
    options: pool.factions.map((faction) => ({
      value: faction.id,
      label: words.name(faction.names),
      description: spellsOf(faction).join(', '),
    })),
  };
}

/** A GM's change to someone else's hero is told to the table. */
function announce(keep: Keep, { language }: Campaign, hero: Hero): void {
  const { context } = keep;
  const words = wordsIn(language);
  const line = words.markup('kiumbi-hero-changed', { gm: userMention(context.user.userId) });
  context.post(context.channelIds[0], { lines: [line, ...heading({ ...keep, words }, hero)] });
}
