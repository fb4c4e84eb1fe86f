/** The records of campaigns and their stories. */
import type { Ask, Doubt } from '../campaign/asks.ts';
import { type Campaign, isGm, memberOf } from '../campaign/campaign.ts';
import type { Character } from '../campaign/characters.ts';
import type { GmDesk } from '../campaign/desk.ts';
import { type Post, writtenText } from '../campaign/posts.ts';
import type { NumberedRoll } from '../campaign/rolls.ts';
import type { Roll } from '../dice/stored-roll.ts';
import { DELETED_USER, isKeyedBy, type Policy } from './policy.ts';
import { DELETE } from './sweep.ts';

export const campaignPolicy: Policy<Campaign> = {
  show(campaign, { userId }) {
    const member = memberOf(campaign, userId);
    const known = member ?? campaign.applicants.find((applicant) => applicant.userId === userId);
    const role = isGm(campaign, userId) ? 'gm' : member ? 'player' : 'applicant';
    return known && { campaign: campaign.name, role, name: known.name };
  },
  forget(campaign, { userId }) {
    campaign.applicants = campaign.applicants.filter((applicant) => applicant.userId !== userId);
  },
};

/** A character is part of other people's story, so it stays with its campaign, as when its player leaves. */
export const characterPolicy: Policy<Character> = {
  show: ({ id, sheet }, { characterIds }) => (characterIds.includes(id) ? sheet : undefined),
  forget({ id, sheet }, { characterIds }) {
    if (characterIds.includes(id)) sheet.notes = '';
  },
};

export const portraitPolicy: Policy<string> = {
  show: (base64, { characterIds }, id) => (characterIds.includes(Number(id)) ? { base64 } : undefined),
  forget: (_, { characterIds }, id) => characterIds.includes(Number(id)) && DELETE,
};

/** Notes are all the GMs' together, and carry no author. */
export const deskPolicy: Policy<GmDesk> = {
  forget(desk, { userId }) {
    desk.reports = desk.reports.filter(({ by, source }) => by !== userId && !source.includes(userId));
  },
};

export const postPolicy: Policy<Post> = {
  show(post, { userId }) {
    const { at, kind, speaker, author, toUserId, fate } = post;
    return author?.userId === userId ? { at, kind, speaker, toUserId, fate, text: writtenText(post) } : undefined;
  },
  forget(post, { userId }) {
    if (post.author?.userId !== userId) return;
    Object.assign(post, { fate: 'deleted', speaker: DELETED_USER.name, text: undefined, withAsides: undefined });
  },
};

export const rollPolicy: Policy<NumberedRoll> = {
  // A blind roll is the GMs' secret, and a test may hold a hidden difficulty or an NPC's figures.
  show({ at, by, secret, rolled }, { userId }) {
    if (by.userId !== userId) return undefined;
    if (rolled.type === 'test') return { at, character: rolled.tester.name, text: rolled.text };
    return {
      at,
      rolls: secret === 'blind' || rolled.sheet?.npc ? rolled.rolls.map(({ comment }) => ({ comment })) : rolled.rolls,
    };
  },
  forget({ by, rolled }, { userId }) {
    if (by.userId !== userId) return;
    if (rolled.type === 'test') rolled.text = undefined;
    else rolled.rolls = rolled.rolls.map(withoutWords);
  },
};

export const askPolicy: Policy<Ask> = {
  show: ({ gmId, text }, { userId }) => (gmId === userId ? { text } : undefined),
  forget(ask, { userId }) {
    if (ask.gmId === userId) ask.text = undefined;
  },
};

export const doubtPolicy: Policy<Doubt> = {
  show: ({ attempt }, { userId }, id) => (isKeyedBy(id, userId) ? attempt : undefined),
  purge: ({ attempt }, { characterIds }) => characterIds.includes(attempt.characterId) && DELETE,
};

function withoutWords({ total, parts }: Roll): Roll {
  return { total, parts: parts.filter(({ kind }) => kind !== 'label') };
}
