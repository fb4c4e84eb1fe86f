/** `/kiumbi learn`: the owner picks a kiumbi's common skill (K6). */

import { giftText } from '../../../renderers/kiumbi/card-text.ts';
import type { Kiumbi } from '../../../src/games/kiumbi/content.ts';
import { COMMON_SKILL_AT, OWN_SKILL_AT, readyToLearn } from '../../../src/games/kiumbi/hero.ts';
import { type Markup, md } from '../../../src/text/markup.ts';
import type { Command } from '../../kit/command.ts';
import { onPress } from '../../kit/control.ts';
import { type Choice, type Message, Refused } from '../../kit/message.ts';
import { pageAskedBy, pageOf } from '../../kit/paging.ts';
import { cardSummary } from '../describe.ts';
import { itemsLike, requireNamed } from '../typed.ts';
import { HERO, LEARN } from './controls.ts';
import { requireHeroes } from './hero.ts';
import { heroIn, type Keep, ownKeep, save } from './keep.ts';

export const learnCommand: Command = {
  name: 'learn',
  text: 'command-kiumbi-learn',
  options: [
    { name: 'kiumbi', text: 'option-kiumbi-kiumbi', type: 'text', suggested: true },
    { name: 'skill', text: 'option-kiumbi-skill', type: 'text', suggested: true },
  ],
  async run(context, given) {
    const keep = await ownKeep(context, (await requireHeroes(context)).id);
    return { to: 'user', message: await learn(keep, given.text('kiumbi'), given.text('skill')) };
  },
  async suggest(context, given, option) {
    const keep = await ownKeep(context);
    return (option === 'skill' ? skillChoices : pupilChoices)(keep, given.text(option));
  },
};

export const pressLearn = onPress(LEARN, async (context, [campaignId, kiumbi], { picked }) => {
  const keep = await ownKeep(context, campaignId);
  const page = pageAskedBy(picked);
  if (page !== undefined) return { to: 'panel', message: pupilsPanel(keep, [], page) };
  return { to: 'panel', message: await (kiumbi ? learn(keep, kiumbi, picked) : learn(keep, picked)) };
});

async function learn(keep: Keep, typedKiumbi: string | undefined, typedSkill?: string): Promise<Message> {
  const { words, pool, locker } = keep;
  const [only, ...others] = pupilsOf(keep);
  const kiumbi = typedKiumbi ? requireNamed(pool.kiumbi, typedKiumbi, words) : others.length === 0 && only;
  if (!kiumbi) return pupilsPanel(keep, []);
  requireReady(keep, kiumbi);
  if (!typedSkill) return skillsPanel(keep, kiumbi);

  const skill = requireNamed(pool.skills, typedSkill, words);
  const hero = heroIn(keep);
  locker.hero = { ...hero, learnt: { ...hero.learnt, [kiumbi.id]: skill.id } };
  await save(keep);
  const values = { kiumbi: words.name(kiumbi.names), skill: words.name(skill.names), does: giftText(skill, words) };
  return pupilsPanel(keep, [words.markup('kiumbi-learnt', values)]);
}

function requireReady(keep: Keep, { id, names }: Kiumbi): void {
  const { words, pool } = keep;
  const { learnt, experience } = heroIn(keep);
  const known = pool.skills.find((skill) => skill.id === learnt[id]);
  const values = { kiumbi: words.name(names), points: experience[id] ?? 0, needed: COMMON_SKILL_AT };
  if (known) throw new Refused(words.markup('kiumbi-learn-already', { ...values, skill: words.name(known.names) }));
  if (values.points < COMMON_SKILL_AT) throw new Refused(words.markup('kiumbi-learn-too-soon', values));
}

function pupilsPanel(keep: Keep, news: Markup[], page = 0): Message {
  const { words, locker } = keep;
  const { campaignId, userId } = locker;
  const options = pageOf(pupilChoices(keep), page, words);
  const none =
    news.length > 0 ? [] : [words.markup('kiumbi-learn-none', { common: COMMON_SKILL_AT, own: OWN_SKILL_AT })];
  return {
    lines: [...news, ...(options.length > 0 ? [words.markup('kiumbi-learn-who')] : none)],
    rows: [
      { id: LEARN.id(campaignId), placeholder: words.text('kiumbi-menu-pupil'), options },
      [{ id: HERO.id(campaignId, userId, 'show'), label: words.text('kiumbi-button-hero') }],
    ],
  };
}

function skillsPanel(keep: Keep, kiumbi: Kiumbi): Message {
  const { words, locker } = keep;
  const own = kiumbi.skill && { skill: words.name(kiumbi.skill.names), does: giftText(kiumbi.skill, words) };
  const id = LEARN.id(locker.campaignId, kiumbi.id);
  return {
    lines: [
      words.markup('kiumbi-learn-which', { kiumbi: words.name(kiumbi.names) }),
      md`-# ${cardSummary({ type: 'kiumbi', ...kiumbi }, words)}`,
      ...(own ? [words.markup('kiumbi-learn-own', { ...own, points: OWN_SKILL_AT })] : []),
    ],
    rows: [{ id, placeholder: words.text('kiumbi-menu-skill'), options: skillChoices(keep) }],
  };
}

function pupilsOf(keep: Keep): Kiumbi[] {
  const ready = readyToLearn(heroIn(keep));
  return keep.pool.kiumbi.filter(({ id }) => ready.includes(id));
}

function pupilChoices(keep: Keep, typed?: string): Choice[] {
  const { words } = keep;
  return itemsLike(pupilsOf(keep), typed).map(({ id, names }) => ({
    value: id,
    label: words.name(names),
    description: words.text('kiumbi-experience', { points: heroIn(keep).experience[id] ?? 0 }),
  }));
}

function skillChoices({ words, pool }: Keep, typed?: string): Choice[] {
  return itemsLike(pool.skills, typed).map((skill) => ({
    value: skill.id,
    label: words.name(skill.names),
    description: giftText(skill, words),
  }));
}
