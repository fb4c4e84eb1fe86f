import { type APIApplication, REST, type RESTGetAPICurrentUserGuildsResult, Routes } from 'discord.js';
import { applicationOf, MAY_READ_MESSAGES } from '../discord/client.ts';
import { inviteUrl, ungranted } from '../discord/permissions.ts';
import type { Settings } from '../settings.ts';
import type { Finding } from './finding.ts';

const SERVERS_A_PAGE = 200;
const MOST_NAMED = 10;

type Servers = RESTGetAPICurrentUserGuildsResult;

/** It only reads, and opens no gateway connection, so it can run beside the bot. */
export async function checkDiscord({ token, api }: Settings): Promise<Finding[]> {
  if (!token) {
    return [
      { check: 'token', status: 'warning', message: 'DISCORD_TOKEN is not set, so the bot runs on its sandbox.' },
    ];
  }
  const rest = new REST(api ? { api } : {}).setToken(token);
  const application = await applicationOf(rest);
  return [
    { check: 'token', status: 'ok', message: `Discord accepts it, for the application "${application.name}".` },
    checkIntent(application),
    checkPolicy(application),
    checkPermissions(application, await serversOf(rest)),
  ];
}

function checkIntent({ flags }: APIApplication): Finding {
  if (flags & MAY_READ_MESSAGES)
    return { check: 'intent', status: 'ok', message: 'The bot may read what people type.' };
  const message =
    "Message Content Intent is off, so typed posts and prefixes do not work. It is on the portal's Bot page.";
  return { check: 'intent', status: 'warning', message };
}

function checkPolicy({ privacy_policy_url: url }: APIApplication): Finding {
  if (url) return { check: 'privacy', status: 'ok', message: `/privacy links to ${url}` };
  const message =
    "The application has no Privacy Policy URL. Publish docs/privacy.md, and give its address in Discord's portal.";
  return { check: 'privacy', status: 'warning', message };
}

function checkPermissions({ id }: APIApplication, servers: Servers): Finding {
  const check = 'permissions';
  if (servers.length === 0)
    return { check, status: 'warning', message: `The bot is in no server yet: ${inviteUrl(id)}` };
  const lacking = servers
    .map(({ name, permissions }) => ({ name, ...ungranted(BigInt(permissions ?? 0)) }))
    .filter(({ needed, wanted }) => needed.length + wanted.length > 0)
    .sort((a, b) => b.needed.length - a.needed.length);
  if (lacking.length === 0)
    return { check, status: 'ok', message: `Every server grants them all (${servers.length} checked).` };

  const named = lacking
    .slice(0, MOST_NAMED)
    .map(({ name, needed, wanted }) => `${JSON.stringify(name)} lacks ${[...needed, ...wanted].join(', ')}.`);
  const more = lacking.length > MOST_NAMED ? [`So do ${lacking.length - MOST_NAMED} more.`] : [];
  const message = [...named, ...more, `Inviting the bot again grants them: ${inviteUrl(id)}`].join(' ');
  return { check, status: lacking[0]?.needed.length ? 'failed' : 'warning', message };
}

async function serversOf(rest: REST, after = '0'): Promise<Servers> {
  const page = (await rest.get(Routes.userGuilds(), { query: new URLSearchParams({ after }) })) as Servers;
  return page.length < SERVERS_A_PAGE ? page : [...page, ...(await serversOf(rest, page.at(-1)?.id))];
}
