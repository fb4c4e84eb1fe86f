import { z } from 'zod';
import { commandsSchema } from '../../limits/commands.ts';
import { DiscordError } from '../../limits/errors.ts';
import { parseBody, snowflake } from '../../limits/fields.ts';
import { dmChannelOf } from '../../world/channels.ts';
import type { Command } from '../../world/data.ts';
import { OWNER, userNamed } from '../../world/guilds.ts';
import { BOT_ID, idFromName } from '../../world/ids.ts';
import { wireChannel, wireUser } from '../../world/wire.ts';
import { type Call, isSet, type Routes } from '../route.ts';
import { applicationFlags, gatewayUrl } from '../settings.ts';

export const applicationRoutes: Routes = {
  'GET /gateway': ({ world }) => ({ url: gatewayUrl(world) }),
  'GET /gateway/bot': ({ gateway }) => gateway.describe(),
  'GET /applications/@me': application,
  'GET /oauth2/applications/@me': application,
  'GET /applications/{application}/commands': (call) =>
    commandsOf(call).map((command) => wireCommand(command, isSet(call, 'with_localizations'))),
  'PUT /applications/{application}/commands': putCommands,
  'GET /users/@me': ({ world }) => wireUser(world.user(BOT_ID)),
  'GET /users/{user}': ({ world, param }) => wireUser(world.user(param('user'))),
  'POST /users/@me/channels': ({ world, body }) => {
    const { recipient_id } = parseBody(z.object({ recipient_id: snowflake }), body);
    return wireChannel(world, dmChannelOf(world, world.user(recipient_id)));
  },
};

function application({ world, settings }: Call): object {
  const bot = world.user(BOT_ID);
  return {
    id: BOT_ID,
    name: bot.name,
    description: '',
    icon: null,
    bot: wireUser(bot),
    bot_public: true,
    bot_require_code_grant: false,
    owner: wireUser(userNamed(world, OWNER)),
    flags: applicationFlags(settings),
  };
}

function commandsOf({ world, param }: Call): Command[] {
  if (param('application') !== BOT_ID) throw new DiscordError('unknownApplication');
  return world.data.commands;
}

function putCommands(call: Call): object[] {
  const { world, body } = call;
  const before = commandsOf(call);
  world.data.commands = parseBody(commandsSchema, body).map((definition) => {
    const command = { ...definition, id: idFromName(`command of type ${definition.type}`, definition.name) };
    const unchanged = before.find(
      (old) => JSON.stringify(old) === JSON.stringify({ ...command, version: old.version }),
    );
    return unchanged ?? { ...command, version: world.nextId('other') };
  });
  world.data.counts.commandPuts++;
  return world.data.commands.map((command) => wireCommand(command, true));
}

/** Discord does not return a command as it was sent: it adds the command's defaults, and drops those of its options. */
function wireCommand(command: Command, withLocalizations: boolean): object {
  const full = {
    application_id: BOT_ID,
    default_member_permissions: null,
    contexts: null,
    name_localizations: null,
    description_localizations: null,
    ...command,
  };
  const isDropped = (key: string, value: unknown): boolean =>
    (key.endsWith('_localizations') && !withLocalizations) ||
    ((key === 'required' || key === 'autocomplete') && value === false) ||
    (Array.isArray(value) && value.length === 0);
  return JSON.parse(JSON.stringify(full, (key, value) => (isDropped(key, value) ? undefined : value)));
}
