/** Puts together all that speech needs of Discord: its jobs, and the gateway's events about messages. */
import { type Client, GatewayDispatchEvents as Events } from 'discord.js';
import { RUN_ERRANDS } from '../../campaign/errands.ts';
import type { Clock } from '../../clock.ts';
import { handleJobs, type JobHandler } from '../../table/jobs.ts';
import { Courier, type CourierOptions } from './courier.ts';
import { PostMessages } from './messages.ts';
import { Receipts } from './receipts.ts';
import { TypedFeed } from './typed-feed.ts';
import { Webhooks } from './webhooks.ts';

export interface SpeechOptions extends Omit<CourierOptions, 'messages'> {
  client: Client;
  applicationId: string;
  token: string;
  clock: Clock;
  /** Is given the work that each event sets off. */
  track(work: Promise<void>): void;
}

export function startSpeech(options: SpeechOptions): { handlers: JobHandler[]; stop(): void } {
  const { client, applicationId, token, contexts, store, clock, track } = options;
  const webhooks = new Webhooks(client, applicationId, token, store);
  const courier = new Courier({ ...options, messages: new PostMessages(client.rest, webhooks) });
  const receipts = new Receipts(client.rest, contexts);
  const feed = new TypedFeed(client, applicationId, contexts, clock);

  const listeners: [Events, (raw: unknown) => void][] = [
    [Events.InteractionCreate, (raw) => receipts.remember(raw)],
    [Events.MessageCreate, (raw) => track(feed.created(raw))],
    [Events.MessageUpdate, (raw) => track(feed.updated(raw))],
    [Events.MessageDelete, (raw) => track(feed.deleted(raw))],
    [Events.MessageDeleteBulk, (raw) => track(feed.deleted(raw))],
  ];
  for (const [event, listener] of listeners) client.ws.on(event, listener);
  return {
    handlers: [handleJobs(RUN_ERRANDS, (serverId, { hostId }) => courier.run(serverId, hostId)), receipts],
    stop() {
      for (const [event, listener] of listeners) client.ws.off(event, listener);
      webhooks.close();
    },
  };
}
