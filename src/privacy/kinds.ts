/** Every kind of record, and what becomes of it. A test fails on a kind that is not listed here. */
import type { Prefix } from '../campaign/prefixes.ts';
import type { Returned } from '../campaign/returned-posts.ts';
import type { Member } from '../table/members.ts';
import {
  askPolicy,
  campaignPolicy,
  characterPolicy,
  deskPolicy,
  doubtPolicy,
  portraitPolicy,
  postPolicy,
  rollPolicy,
} from './campaign-policies.ts';
import { isKeyedBy, type Policy } from './policy.ts';
import { DELETE } from './sweep.ts';
import { logPolicy, matchPolicy, screenPolicy, snapshotPolicy, tablePolicy } from './table-policies.ts';
import { channelOf } from './traces.ts';

/** The common rules are enough: it holds nothing that a user wrote. */
const COMMON: Policy = {};
/** It is keyed by a user, who may read all of it. */
const OWN: Policy = { show: (data, { userId }, id) => (isKeyedBy(id, userId) ? data : undefined) };
/** It is a campaign's, holds no user's id, and is deleted in the commit that deletes the campaign. */
const DELETED_WITH_CAMPAIGN: Policy = {};

export const POLICIES: Record<string, Policy> = {
  account: OWN,
  member: {
    // Its waits and requests tell of scenes that they may have left, and of other people.
    show: ({ tables, missed, awayIn }: Member, { userId }, id) =>
      id === userId ? { tables, missed, awayIn } : undefined,
  },
  import: OWN,
  'form-draft': {
    ...OWN,
    purge: ({ characterId }: { characterId: number }, { characterIds }) => characterIds.includes(characterId) && DELETE,
  },
  prefixes: {
    ...OWN,
    purge: (all: Prefix[], { campaignId }) => drop(all, (prefix) => prefix.campaignId === campaignId),
  },
  returned: {
    ...OWN,
    purge: (all: Returned[], { keys }) => drop(all, ({ channelId, postId }) => keys.has(`post/${channelId}/${postId}`)),
  },
  doubt: doubtPolicy,
  'undo-requests': OWN,
  'loan-plan': COMMON,
  'kiumbi-locker': OWN,
  'kiumbi-owners': { forget: (owners: string[], { userId }) => drop(owners, (owner) => owner === userId) },
  'will-decks': OWN,

  table: tablePolicy,
  match: matchPolicy,
  snapshot: snapshotPolicy,
  log: logPolicy,
  screen: screenPolicy,

  campaign: campaignPolicy,
  character: characterPolicy,
  portrait: portraitPolicy,
  desk: deskPolicy,
  post: postPolicy,
  roll: rollPolicy,
  ask: askPolicy,
  scene: COMMON,
  scenes: COMMON,
  returners: { purge: (_, { sceneIds }, id) => sceneIds.includes(Number(id)) && DELETE },
  'round-call': { purge: ({ sceneId }: { sceneId: number }, { sceneIds }) => sceneIds.includes(sceneId) && DELETE },
  'line-up': {
    purge: ({ sides }: { sides: Record<string, number[]> }, { characterIds }) =>
      Object.values(sides)
        .flat()
        .some((id) => characterIds.includes(id)) && DELETE,
  },
  link: DELETED_WITH_CAMPAIGN,
  packs: DELETED_WITH_CAMPAIGN,
  'pack-index': DELETED_WITH_CAMPAIGN,
  'pack-items': DELETED_WITH_CAMPAIGN,
  petal: DELETED_WITH_CAMPAIGN,

  'post-of': { purge: (_, { messageIds }, id) => messageIds.has(id) && DELETE },
  posted: { purge: (_, { keys }, id) => keys.has(subjectOf(id)) && DELETE },
  card: { purge: (_, { keys }, id) => keys.has(subjectOf(id)) && DELETE },
  errands: COMMON,
  face: COMMON,
  server: COMMON,
  removed: COMMON,
  restoring: COMMON,
  forgetting: COMMON,
};

/** Takes items out of a list, and deletes the list with its last. */
function drop<Item>(items: Item[], isDropped: (item: Item) => boolean): unknown {
  const kept = items.filter((item) => !isDropped(item));
  if (kept.length === 0) return DELETE;
  return items.splice(0, items.length, ...kept);
}

/** From `CHANNEL/KIND/NUMBER`, the key of the record that a message shows. */
function subjectOf(id: string): string {
  const [, kind, number] = id.split('/');
  return `${kind}/${channelOf(id)}/${number}`;
}
