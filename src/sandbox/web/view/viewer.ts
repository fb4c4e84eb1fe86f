import type { Person } from '../../people/person.ts';
import type { Channel } from '../../world/data.ts';
import { canRead } from '../../world/permissions.ts';
import type { World } from '../../world/world.ts';
import type { Option } from '../protocol.ts';

/** A person, looking at a channel. */
export interface Viewer {
  world: World;
  person: Person;
  channel: Channel;
}

/** The channel with this id, if the person can read it. */
export function readable({ world, person }: Viewer, channelId: string): Channel | undefined {
  const channel = world.data.channels[channelId];
  return channel && canRead(world, channel, person.id) ? channel : undefined;
}

/** A channel picker is filled with all of the server's, and must not name those that are hidden from the person. */
export function inSight<One extends Option>(viewer: Viewer, options: One[]): One[] {
  const isChannel = ({ value, label }: Option): boolean => label === `#${viewer.world.data.channels[value]?.name}`;
  return options.filter((option) => !isChannel(option) || readable(viewer, option.value));
}
