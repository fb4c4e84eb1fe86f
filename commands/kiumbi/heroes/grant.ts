/** `/gm grant`: cards and artifacts for a hero, or taken back from one (K3). */
import { LOCKER_LIMITS } from '../../../src/campaign/heroes.ts';
import { summed } from '../../../src/files/kiumbi/deck.ts';
import { readList } from '../../../src/files/kiumbi/list.ts';
import type { CardCounts } from '../../../src/games/kiumbi/content.ts';
import type { Hero } from '../../../src/games/kiumbi/hero.ts';
import { allCards, mayUse, type Pool } from '../../../src/games/kiumbi/pool.ts';
import type { Item } from '../../../src/packs/section.ts';
import { joined, md, userMention } from '../../../src/text/markup.ts';
import { publicWords, requireGm } from '../../campaign/access.ts';
import type { Command } from '../../kit/command.ts';
import { Refused } from '../../kit/message.ts';
import { cardSummary } from '../describe.ts';
import { itemsLike, withoutDescription } from '../typed.ts';
import { cardsAmong, problemLines } from './deck-text.ts';
import { keepOfMember } from './hero.ts';
import { changed, heroIn, type Keep, keepOf, save } from './keep.ts';

const { copies } = LOCKER_LIMITS;

export const grantCommand: Command = {
  name: 'grant',
  text: 'command-gm-grant',
  options: [
    { name: 'who', text: 'option-kiumbi-grant-who', type: 'user', required: true },
    { name: 'card', text: 'option-kiumbi-grant-card', type: 'text', required: true, suggested: true },
    { name: 'count', text: 'option-kiumbi-grant-count', type: 'integer', min: -copies, max: copies },
  ],
  async run(context, given) {
    const campaign = await requireGm(context);
    const userId = given.person('who')?.userId ?? context.user.userId;
    const keep = await keepOfMember(context, campaign, userId);
    const { pool, locker } = keep;
    const [before, times] = [heroIn(keep), given.integer('count') ?? 1];
    const after = granted(pool, before, giftsIn(keep, given.text('card') ?? ''), times);
    const gifts = changed(holdings(times < 0 ? before : after), holdings(times < 0 ? after : before), -1);
    if (Object.keys(gifts).length === 0) {
      throw new Refused(
        context.words.markup(`kiumbi-grant-nothing-${times < 0 ? 'taken' : 'given'}`, { most: copies }),
      );
    }
    locker.hero = after;
    await save(keep);

    const words = publicWords(context, campaign);
    const list = grantable(pool).flatMap(({ id, names }) =>
      gifts[id] ? md`**${words.name(names)}** ×${gifts[id]}` : [],
    );
    const values = { gm: userMention(context.user.userId), who: userMention(userId), list: joined(list, ', ') };
    const foreign = cardsAmong(pool, gifts).filter((card) => times > 0 && !mayUse(after.faction, card));
    const lines = [
      words.markup(times < 0 ? 'kiumbi-taken' : 'kiumbi-granted', values),
      ...foreign.map(({ names }) => md`-# ${words.text('kiumbi-granted-foreign', { card: words.name(names) })}`),
    ];
    return { to: 'channel', message: { lines, pings: userId === context.user.userId ? [] : [userId] } };
  },
  async suggest(context, given) {
    const { words, pool } = await keepOf(context, await requireGm(context), context.user.userId);
    const typed = given.text('card');
    const choice = ({ id, names }: Item): { value: string; label: string } => ({ value: id, label: words.name(names) });
    return [
      ...itemsLike(pool.artifacts, typed).map((artifact) => ({
        ...choice(artifact),
        description: words.text('kiumbi-grant-artifact', { count: artifact.extraCards }),
      })),
      ...itemsLike(allCards(pool), typed).map((card) => ({ ...choice(card), description: cardSummary(card, words) })),
    ];
  },
};

function grantable(pool: Pool): Item[] {
  return [...allCards(pool), ...pool.artifacts];
}

/** One name, or a whole list. */
function giftsIn({ pool, words }: Keep, typed: string): CardCounts {
  const list = readList(withoutDescription(typed), { cards: grantable(pool), others: [], language: words.language });
  if (list.problems.length === 0) return summed(list.entries);
  const problems = list.problems.map((one) => ({ ...one, place: {} }));
  throw new Refused(joined([words.markup('kiumbi-grant-unread'), ...problemLines(problems, words)], '\n'));
}

/** A hero has an artifact or has not. */
function granted(pool: Pool, hero: Hero, gifts: CardCounts, times: number): Hero {
  const all = changed(holdings(hero), gifts, times);
  const isArtifact = (id: string): boolean => pool.artifacts.some((artifact) => artifact.id === id);
  return {
    ...hero,
    artifacts: Object.keys(all).filter(isArtifact),
    collection: Object.fromEntries(Object.entries(all).filter(([id]) => !isArtifact(id))),
  };
}

function holdings({ collection, artifacts }: Hero): CardCounts {
  return { ...collection, ...Object.fromEntries(artifacts.map((id) => [id, 1])) };
}
