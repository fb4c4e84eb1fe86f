import type { Person } from '../../people/person.ts';
import type { Channel } from '../../world/data.ts';
import type { World } from '../../world/world.ts';

/** A person, looking at a channel. */
export interface Viewer {
  world: World;
  person: Person;
  channel: Channel;
}
