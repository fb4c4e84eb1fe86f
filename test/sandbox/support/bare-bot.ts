import { once } from 'node:events';
import { Client, Events, GatewayIntentBits, Partials } from 'discord.js';

const { Guilds, GuildMessages, MessageContent, DirectMessages } = GatewayIntentBits;

/** A real discord.js client, logged in to the sandbox. */
export async function connect({ api, token }, options = {}) {
  const client = new Client({
    intents: [Guilds, GuildMessages, MessageContent, DirectMessages],
    partials: [Partials.Channel, Partials.Message],
    ...options,
    rest: { api, globalRequestsPerSecond: 100_000, offset: 0, ...options.rest },
  });
  try {
    await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  } catch (error) {
    await client.destroy();
    throw error;
  }
  return client;
}

export const button = (label, custom_id = label, more = {}) => ({ type: 2, style: 1, label, custom_id, ...more });
export const row = (...components) => ({ type: 1, components });
export const option = (type, name, more = {}) => ({ type, name, description: name, ...more });
export const command = (name, options = [], more = {}) => ({ name, description: name, options, ...more });
export const labelled = (label, component) => ({ type: 18, label, component });
export const textInput = (custom_id, more = {}) => ({ type: 4, style: 1, custom_id, ...more });
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function menu(placeholder, labels, more = {}) {
  const options = labels.map((label) => ({ label, value: `v:${label}` }));
  return { type: 3, custom_id: `menu:${placeholder}`, placeholder, options, ...more };
}
