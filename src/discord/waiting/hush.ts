/** Decides, for every message that would ping, who is really notified. */
import { type Client, MessageFlags } from 'discord.js';
import type { Message } from '../../../commands/kit/message.ts';
import { campaignAt } from '../../campaign/campaign.ts';
import type { Clock } from '../../clock.ts';
import { DamagedRecord } from '../../store/records.ts';
import { type Store, StoreUnavailable } from '../../store/store.ts';
import { Transaction } from '../../store/transaction.ts';
import { Accounts } from '../../table/accounts.ts';
import { memberIn } from '../../table/members.ts';
import { ongoing } from '../../waiting/profile.ts';
import { isQuiet } from '../../waiting/quiet-hours.ts';
import { UTC } from '../../waiting/zones.ts';
import { type Payload, payloadOf } from '../payload.ts';

export class Hush {
  readonly #client: Client;
  readonly #store: Store;
  readonly #clock: Clock;

  constructor(client: Client, store: Store, clock: Clock) {
    this.#client = client;
    this.#store = store;
    this.#clock = clock;
  }

  /**
   * Nobody who is away is pinged. Discord's silence is for a whole message, so it is used when all the rest are in
   * their quiet hours; otherwise those who are get named, and only the others pinged.
   */
  async payloadFor(channelId: string, message: Message): Promise<Payload> {
    const { pings = [] } = message;
    const states = await Promise.all(pings.map((userId) => this.#stateOf(userId, channelId).catch(awakeIfUnknown)));
    const those = (state: string): string[] => pings.filter((_, index) => states[index] === state);
    const isSilent = those('awake').length === 0 && those('quiet').length > 0;
    const { body, files } = await payloadOf({ ...message, pings: those(isSilent ? 'quiet' : 'awake') });
    return { body: isSilent ? { ...body, flags: MessageFlags.SuppressNotifications } : body, files };
  }

  async #stateOf(userId: string, channelId: string): Promise<'away' | 'quiet' | 'awake'> {
    const now = this.#clock.now();
    const [{ away, quietHours, timeZone = UTC }, isMarked] = await Promise.all([
      new Accounts(this.#store).read(userId),
      this.#isMarkedAway(userId, channelId, now),
    ]);
    if (isMarked || ongoing(now, away)) return 'away';
    return quietHours && isQuiet(quietHours, timeZone, now) ? 'quiet' : 'awake';
  }

  async #isMarkedAway(userId: string, channelId: string, now: number): Promise<boolean> {
    const channel = this.#client.channels.cache.get(channelId);
    if (!channel || channel.isDMBased()) return false;
    const reading = new Transaction(this.#store, channel.guildId);
    const { awayIn } = await memberIn(reading, userId);
    if (Object.keys(awayIn).length === 0) return false;
    const around = [channelId, channel.parentId, channel.parent?.parentId].flatMap((id) => id ?? []);
    return ongoing(now, awayIn[(await campaignAt(reading, around))?.id ?? '']) !== undefined;
  }
}

/** A ping at the wrong hour is better than a message that never comes. */
function awakeIfUnknown(error: unknown): 'awake' {
  if (error instanceof StoreUnavailable || error instanceof DamagedRecord) return 'awake';
  throw error;
}
