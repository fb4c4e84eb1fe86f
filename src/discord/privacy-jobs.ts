/** The jobs that delete a user's data, and what a deleted campaign has left. */
import { cancelJobsOf, leaveCampaign, resignAt } from '../../commands/privacy/leave.ts';
import { campaignsOfServer, PURGE_CAMPAIGN } from '../campaign/campaign.ts';
import { eraseCampaign, eraseUser, FORGET_USER } from '../privacy/erase.ts';
import { channelOf, type Traces } from '../privacy/traces.ts';
import { unlessDamaged } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { Transaction } from '../store/transaction.ts';
import { Accounts, userScope } from '../table/accounts.ts';
import { handleJobs, type JobHandler } from '../table/jobs.ts';
import { memberIn } from '../table/members.ts';
import type { Contexts } from './contexts.ts';
import type { Sender } from './sender.ts';

interface Services {
  contexts: Contexts;
  sender: Sender;
  store: Store;
}

export function privacyHandlers(services: Services): JobHandler[] {
  const { store } = services;
  return [
    handleJobs(PURGE_CAMPAIGN, (serverId, deleted) => eraseCampaign(store, serverId, deleted)),
    handleJobs(FORGET_USER, async (_scope, { userId }) => {
      for (const serverId of (await new Accounts(store).read(userId)).serverIds) {
        await eraseUser(store, serverId, userId, (traces) => leave(services, serverId, traces));
      }
      // Last, since it is the list of servers that a second run would go by.
      await store.erase(userScope(userId));
    }),
  ];
}

/** Each step is a commit of its own, so that a damaged table holds up nothing else. */
async function leave(
  { contexts, sender, store }: Services,
  serverId: string,
  { userId, matches }: Traces,
): Promise<void> {
  const reading = new Transaction(store, serverId);
  const reminder = (await unlessDamaged(memberIn(reading, userId)))?.reminder;
  if (reminder) await sender.remove(reminder.channelId, reminder.messageId);
  for (const channelId of new Set(matches.map(channelOf))) {
    await unlessDamaged(contexts.visit(serverId, (context) => resignAt(context, channelId, userId)));
  }
  for (const { id } of (await unlessDamaged(campaignsOfServer(reading))) ?? []) {
    await unlessDamaged(contexts.visit(serverId, (context) => leaveCampaign(context, id, userId)));
  }
  await contexts.visit(serverId, async (context) => cancelJobsOf(context, userId));
}
