import { ApplicationFlags } from 'discord.js';
import type { World } from '../world/world.ts';

/** What a host would set in Discord's developer portal. */
export interface Settings {
  token: string;
  /** Whether the application may ask for the message content intent. */
  messageContent: boolean;
  /** The shard count that `GET /gateway/bot` recommends. */
  shards: number;
}

export function applicationFlags({ messageContent }: Settings): number {
  return messageContent ? ApplicationFlags.GatewayMessageContentLimited : 0;
}

export function gatewayUrl(world: World): string {
  return `${world.origin.replace('http', 'ws')}/gateway`;
}
