import { ChannelType } from 'discord.js';
import { nameIn } from '../limits/commands.ts';
import { addChannel } from '../world/channels.ts';
import type { Channel, Guild } from '../world/data.ts';
import { guildNamed, join, userNamed } from '../world/guilds.ts';
import type { Interaction, Interactions } from '../world/interactions.ts';
import type { Change, World } from '../world/world.ts';
import { findNamed } from './matching.ts';
import { type SeenModal, seeModal } from './modals.ts';
import { Person } from './person.ts';
import { type Seen, type SeenMessage, seeMessage, seenAlone } from './seen.ts';

export const FIRST_CHANNEL = 'table';

interface SeenSuggestions extends Seen {
  /** The name of the option being typed. */
  option: string;
  suggestions: { name: string; value: string | number }[];
}

/**
 * Something that Discord would show. A deferred reply is `thinking`, and a `post` once it is filled. `pings` names
 * who is notified, which nobody is by a silent message or by an edit, the filling of a deferred reply included.
 */
export type Shown =
  | ({ event: 'thinking' | 'post' | 'edit' | 'delete'; pings: string[] } & SeenMessage)
  | ({ event: 'modal' } & SeenModal)
  | ({ event: 'suggest' } & SeenSuggestions);

/** The people's side of the sandbox. */
export class Chat {
  /** The server in which scripts play. */
  readonly home: Guild;
  readonly #people = new Map<string, Person>();
  readonly #listeners = new Set<(shown: Shown) => void>();

  constructor(
    private readonly world: World,
    private readonly interactions: Interactions,
  ) {
    const isNew = Object.keys(world.data.guilds).length === 0;
    this.home = guildNamed(world, 'Sandbox');
    if (isNew) this.channel(FIRST_CHANNEL);
    world.onChange((change) => change.of === 'message' && this.#listeners.size && this.#show(shownBy(world, change)));
    interactions.on('close', (interaction) => this.#show(shownFor(world, interaction)));
  }

  /** The person of this name, who is from now on a member of the server. Case does not count. */
  person(name: string, guild = this.home): Person {
    const user = userNamed(this.world, name);
    join(guild, user);
    const person = this.#people.get(user.id) ?? new Person(this.world, this.interactions, user);
    this.#people.set(user.id, person);
    return person;
  }

  people(guild = this.home): Person[] {
    return this.world.peopleIn(guild).map(({ name }) => this.person(name, guild));
  }

  /** The newest channel, thread or forum post of this name, or else a new text channel. */
  channel(name: string, guild = this.home): Channel {
    const known = findNamed(this.world.channelsOf(guild).reverse(), (channel) => [channel.name], name);
    return known ?? addChannel(this.world, { type: ChannelType.GuildText, name, guildId: guild.id });
  }

  /** A file's bytes, until an edit or a deletion drops it. */
  read(file: { id: string }): Uint8Array | undefined {
    return this.world.files.get(file.id);
  }

  /** Calls the listener as each thing is shown, until the returned function is called. */
  subscribe(listener: (shown: Shown) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  #show(shown: Shown | undefined): void {
    if (shown) for (const listener of this.#listeners) listener(shown);
  }
}

function shownBy(world: World, { what, message }: Change & { of: 'message' }): Shown {
  const seen = seeMessage(world, message);
  if (what === 'create')
    return { ...seen, event: seen.thinking ? 'thinking' : 'post', pings: seen.silent ? [] : seen.mentioned };
  return { ...seen, event: ({ fill: 'post', update: 'edit', delete: 'delete' } as const)[what], pings: [] };
}

function shownFor(world: World, { callback, channelId, userId, focused }: Interaction): Shown | undefined {
  if (callback?.modal) return { event: 'modal', ...seeModal(world, world.channel(channelId), userId, callback.modal) };
  if (!callback?.choices) return undefined;
  const { locale } = world.user(userId);
  const suggestions = callback.choices.map((choice) => ({ name: nameIn(choice, locale), value: choice.value }));
  const text = suggestions.map(({ name }) => name).join('\n');
  return {
    event: 'suggest',
    ...seenAlone(world, world.channel(channelId), userId, text),
    option: focused?.name ?? '',
    suggestions,
  };
}
