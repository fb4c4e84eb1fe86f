import { DiscordError } from '../../limits/errors.ts';
import type { Guild } from '../../world/data.ts';
import { BOT_ID } from '../../world/ids.ts';
import { canRead, guildPermissions } from '../../world/permissions.ts';
import { wireChannel, wireGuild, wireMember, wireRole } from '../../world/wire.ts';
import type { Call, Routes } from '../route.ts';

const GUILDS_A_PAGE = 200;

export const guildRoutes: Routes = {
  'GET /users/@me/guilds': ({ world, query }) =>
    Object.values(world.data.guilds)
      .filter(({ id, members }) => BOT_ID in members && BigInt(id) > BigInt(query.get('after') ?? 0))
      .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)))
      .slice(0, GUILDS_A_PAGE)
      .map((guild) => {
        const permissions = String(guildPermissions(guild, BOT_ID));
        return { id: guild.id, name: guild.name, icon: null, owner: false, features: [], permissions };
      }),
  'GET /guilds/{guild}': (call) => wireGuild(guildOf(call)),
  'GET /guilds/{guild}/roles': (call) => guildOf(call).roles.map(wireRole),
  'GET /guilds/{guild}/members/{user}': (call) => wireMember(call.world, guildOf(call), call.param('user')),
  'GET /guilds/{guild}/channels': (call) =>
    call.world
      .channelsOf(guildOf(call))
      .filter(({ thread }) => !thread)
      .map((channel) => wireChannel(call.world, channel)),
  'GET /guilds/{guild}/threads/active': (call) => {
    const { world } = call;
    const active = world.channelsOf(guildOf(call)).filter(({ thread }) => thread?.archived === false);
    const readable = active.filter((channel) => canRead(world, channel, BOT_ID));
    return { threads: readable.map((channel) => wireChannel(world, channel)), members: [] };
  },
};

function guildOf({ world, param }: Call): Guild {
  const guild = world.guild(param('guild'));
  if (!(BOT_ID in guild.members)) throw new DiscordError('unknownGuild');
  return guild;
}
