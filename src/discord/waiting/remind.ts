/** A user's job in a server: it applies their deadlines, and keeps their one reminder there true. */
import { RESTJSONErrorCodes as Codes } from 'discord.js';
import type { Context } from '../../../commands/kit/context.ts';
import type { Message } from '../../../commands/kit/message.ts';
import { keepDeadlines } from '../../../commands/waiting/deadline.ts';
import { syncPresence } from '../../../commands/waiting/presence.ts';
import { reminderMessage } from '../../../commands/waiting/reminder.ts';
import type { Clock } from '../../clock.ts';
import type { Store } from '../../store/store.ts';
import { type Account, Accounts, SPREAD_PROFILE } from '../../table/accounts.ts';
import { handleJobs, type JobHandler } from '../../table/jobs.ts';
import {
  changeMember,
  gistOf,
  memberIn,
  REMIND,
  type Reminder,
  remindedWaits,
  type TimedWait,
  timedWaits,
  waitAt,
} from '../../table/members.ts';
import { wordsIn } from '../../text/words.ts';
import { beginGrace, deadlineOf, isDue, isInReminder, mayShareReminder } from '../../waiting/countdown.ts';
import type { Contexts } from '../contexts.ts';
import { hasCode, isUnreachable } from '../errors.ts';
import type { Sender } from '../sender.ts';

interface Services {
  contexts: Contexts;
  sender: Sender;
  store: Store;
  clock: Clock;
}

export function waitingHandlers(services: Services): JobHandler[] {
  const { contexts, store, clock } = services;
  const startedAt = clock.now();
  return [
    handleJobs(REMIND, (serverId, { userId }) => new Reminding(services, serverId, userId).run(startedAt)),
    handleJobs(SPREAD_PROFILE, async (_scope, { userId }) => {
      for (const serverId of (await new Accounts(store).read(userId)).serverIds) {
        await contexts.visit(serverId, (context) => syncPresence(context, userId));
      }
    }),
  ];
}

class Reminding {
  readonly #services: Services;
  readonly #serverId: string;
  readonly #userId: string;

  constructor(services: Services, serverId: string, userId: string) {
    this.#services = services;
    this.#serverId = serverId;
    this.#userId = userId;
  }

  async run(startedAt: number): Promise<void> {
    const keep = (shut: string[]): Promise<void> =>
      this.#commit((context) => keepDeadlines(context, this.#userId, { now: context.now, startedAt }, shut));
    await keep(await this.#shutChannels());

    const context = this.#read();
    const { now } = context;
    const member = await memberIn(context.transaction, this.#userId);
    const waits = timedWaits(member);
    const due = waits.find(({ countdown }) => countdown.stage === 'called' && isDue(countdown, now));
    if (!due) return this.#tidy(context, member.reminder, remindedWaits(member));

    // These are copies. The grace is saved only once the reminder has arrived.
    const fresh = waits.filter(({ countdown }) => mayShareReminder(countdown, now));
    for (const { countdown } of fresh) beginGrace(countdown, now);
    const listed = waits.filter(({ countdown }) => isInReminder(countdown));
    if (member.reminder) await this.#services.sender.remove(member.reminder.channelId, member.reminder.messageId);
    const reminder = await this.#deliver(context, due, listed, member.reminder);
    await (reminder ? this.#save(reminder, fresh, now) : keep([due.channelId]));
  }

  /** A reminder or a deadline would be unfair where the user cannot answer. */
  async #shutChannels(): Promise<string[]> {
    const { transaction, now } = this.#read();
    const pressing = timedWaits(await memberIn(transaction, this.#userId)).filter(
      ({ countdown }) => mayShareReminder(countdown, now) || (isDue(countdown, now) && deadlineOf(countdown) <= now),
    );
    const channelIds = [...new Set(pressing.map(({ channelId }) => channelId))];
    const areShut = await Promise.all(channelIds.map((channelId) => this.#services.sender.isShut(channelId)));
    return channelIds.filter((_, index) => areShut[index]);
  }

  /** Undefined if the channel would not take it. */
  async #deliver(context: Context, due: TimedWait, waits: TimedWait[], last?: Reminder): Promise<Reminder | undefined> {
    const { sender } = this.#services;
    const account = await context.accounts.read(this.#userId);
    const key = `reminder/${this.#userId}/${due.channelId}/${due.subject}/${due.countdown.from}/${last?.messageId}`;
    const post = async (channelId: string, isDirect: boolean): Promise<Reminder> => {
      const message = this.#message(context, account, waits, { channelId, isDirect });
      return { channelId, isDirect, messageId: await sender.post(channelId, message, key), gist: gistOf(waits) };
    };
    try {
      if (account.directMessages === 'on') return await post(await sender.directChannel(this.#userId), true);
    } catch (error) {
      if (
        !hasCode(error, Codes.CannotSendMessagesToThisUser, Codes.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds)
      )
        throw error;
      await context.accounts.note(this.#userId, (closed) => Object.assign(closed, { directMessages: 'closed' }));
    }
    return post(due.channelId, false).catch(unlessUnreachable);
  }

  /** Edits the reminder while some of its waits remain, and deletes it after the last. */
  async #tidy(context: Context, reminder: Reminder | undefined, waits: TimedWait[]): Promise<void> {
    const { sender } = this.#services;
    const gist = gistOf(waits);
    if (!reminder || reminder.gist === gist) return;
    const { channelId, messageId } = reminder;
    if (waits.length === 0) {
      await sender.remove(channelId, messageId);
      return this.#save(undefined);
    }
    const message = this.#message(context, await context.accounts.read(this.#userId), waits, reminder);
    await sender.edit(channelId, messageId, { ...message, pings: [] }).catch(unlessUnreachable);
    await this.#save({ ...reminder, gist });
  }

  #message(
    { directory }: Context,
    account: Account,
    waits: TimedWait[],
    at: Omit<Reminder, 'messageId' | 'gist'>,
  ): Message {
    const words = wordsIn(account.language ?? account.locale ?? waits[0]?.countdown.language ?? 'en');
    const place = {
      serverId: this.#serverId,
      channelId: at.isDirect ? undefined : at.channelId,
      mayName: (channelId: string): boolean => at.isDirect || directory.isOpenToEveryone(channelId),
    };
    return reminderMessage(this.#userId, waits, place, words);
  }

  #save(reminder: Reminder | undefined, delivered: TimedWait[] = [], at = 0): Promise<void> {
    return this.#commit((context) =>
      changeMember(context, this.#userId, (member) => {
        member.reminder = reminder;
        for (const { channelId, subject, countdown } of delivered) {
          const current = waitAt(member, channelId, subject)?.countdown;
          // Otherwise the user has acted meanwhile, and this is a new wait.
          if (current?.from === countdown.from) beginGrace(current, at);
        }
      }),
    );
  }

  #read(): Context {
    const { contexts } = this.#services;
    return contexts.forReading(contexts.originIn(this.#serverId, ''));
  }

  #commit(work: (context: Context) => Promise<void>): Promise<void> {
    const { contexts } = this.#services;
    return contexts.carryOut(contexts.originIn(this.#serverId, ''), work);
  }
}

function unlessUnreachable(error: unknown): undefined {
  if (isUnreachable(error)) return undefined;
  throw error;
}
