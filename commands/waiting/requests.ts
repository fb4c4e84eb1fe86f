/** Questions that wait on someone with no clock. They are noted here, and the inbox finds out which still stand. */
import { changeMember, type Request } from '../../src/table/members.ts';
import type { Context } from '../kit/context.ts';
import { enlist } from './absence.ts';

/** For one user in one server. */
const MOST_KEPT = 100;

export type Question = Omit<Request, 'since'>;

export async function putRequest(context: Context, userIds: readonly string[], question: Question): Promise<void> {
  await dropRequest(context, userIds, question);
  for (const userId of userIds) {
    await enlist(context, userId);
    await changeMember(context, userId, (member) => {
      member.requests = [...member.requests, { ...question, since: context.now }].slice(-MOST_KEPT);
    });
  }
}

/** Needed only where an answer leaves no other trace. */
export async function dropRequest(context: Context, userIds: readonly string[], question: Question): Promise<void> {
  const isSame = ({ kind, channelId, about }: Request): boolean =>
    kind === question.kind && channelId === question.channelId && about === question.about;
  for (const userId of userIds) {
    await changeMember(context, userId, (member) => {
      member.requests = member.requests.filter((request) => !isSame(request));
    });
  }
}
