import { MAX_FILE_BYTES } from '../limits/message.ts';
import type { Channel } from '../world/data.ts';
import type { Upload } from '../world/files.ts';
import { permissionsIn } from '../world/permissions.ts';
import { wireAttachment, wireChannel, wireMember, wireRole, wireUser } from '../world/wire.ts';
import type { World } from '../world/world.ts';
import { CannotDo } from './cannot-do.ts';

export function checkUpload({ name, bytes }: Upload): void {
  if (bytes.length > MAX_FILE_BYTES)
    throw new CannotDo(`${name} is over the ${MAX_FILE_BYTES / 2 ** 20} MiB of an upload`);
}

/** Gathers an interaction's `resolved`: the users, roles, channels and files that its values name by id. */
export class Resolved {
  readonly #byKind: Record<string, Record<string, object>> = {};

  constructor(
    private readonly world: World,
    private readonly channel: Channel,
    private readonly userId: string,
  ) {}

  /** Adds the user, role or channel that has this id. */
  add(id: string): string {
    const { world, channel } = this;
    const guild = world.guildOf(channel);
    const [user, other] = [world.data.users[id], world.data.channels[id]];
    const role = guild?.roles.find((role) => role.id === id);
    if (user) this.#put('users', id, wireUser(user));
    if (guild?.members[id]) {
      const permissions = String(permissionsIn(world, channel, id));
      this.#put('members', id, { ...wireMember(world, guild, id), user: undefined, permissions });
    }
    if (role) this.#put('roles', id, wireRole(role));
    if (other) {
      const permissions = String(permissionsIn(world, other, this.userId));
      this.#put('channels', id, { ...wireChannel(world, other), permission_overwrites: undefined, permissions });
    }
    return id;
  }

  upload(file: Upload): string {
    checkUpload(file);
    const attachment = this.world.storeFile(file);
    this.#put('attachments', attachment.id, { ...wireAttachment(this.world, attachment), ephemeral: true });
    return attachment.id;
  }

  toJSON(): object | undefined {
    return Object.keys(this.#byKind).length ? this.#byKind : undefined;
  }

  #put(kind: string, id: string, value: object): void {
    this.#byKind[kind] = { ...this.#byKind[kind], [id]: value };
  }
}
