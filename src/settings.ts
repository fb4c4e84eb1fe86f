/** The host's settings: from the environment, or else from `.env` in the working folder. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { z } from 'zod';
import { type Rates, USUAL_RATES } from './discord/admission.ts';
import type { Shards } from './discord/shards.ts';
import { encodingOf } from './hosting/file-lines.ts';
import { InputError } from './input-error.ts';
import { LOG_LEVELS } from './log.ts';
import { addressesOf } from './store/redis-addresses.ts';

const MOST_SHARDS = 4096;

const port = wholeNumber(0, 65_535, 'a port number');
const rate = wholeNumber(1, 1_000_000_000);
const redisAddress = z.url({ protocol: /^rediss?$/, hostname: /./ });

// No message quotes a value, since a token or a password may have been put in the wrong place.
const variablesSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[\w.-]+$/, "is not a bot token. Copy it from your application's Bot page"))
    .optional(),
  DISCORD_API_URL: z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' }).optional(),
  REDIS_URL: z
    .string()
    .refine(
      (url) => addressesOf(url).every((each) => redisAddress.safeParse(each).success),
      'must look like redis://localhost:6379',
    )
    .optional(),
  LONGTABLE_DATA: z.string().default('data'),
  LONGTABLE_PORT: port.optional(),
  LONGTABLE_MONITOR_HOST: z
    .union([z.ipv4(), z.ipv6(), z.literal('localhost')], 'must be an IP address')
    .default('127.0.0.1'),
  LONGTABLE_MONITOR_PORT: port.optional(),
  LONGTABLE_SHARD_COUNT: wholeNumber(1, MOST_SHARDS).optional(),
  LONGTABLE_SHARDS: z
    .string()
    .regex(/^\d{1,4}(-\d{1,4})?(\s*,\s*\d{1,4}(-\d{1,4})?)*$/, 'must look like 0, 0-3 or 0,2')
    .optional(),
  LONGTABLE_USER_RATE: rate.default(USUAL_RATES.user),
  LONGTABLE_SERVER_RATE: rate.default(USUAL_RATES.server),
  LONGTABLE_LOG: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
});

const NAMES = Object.keys(variablesSchema.shape);

export interface Settings {
  token: string | undefined;
  api: string | undefined;
  redisUrl: string | undefined;
  dataFolder: string;
  port: number | undefined;
  monitor: { host: string; port: number | undefined };
  shards: Shards | undefined;
  rates: Rates;
  logLevel: (typeof LOG_LEVELS)[number];
}

export function readSettings(environment: NodeJS.ProcessEnv = process.env, file = '.env'): Settings {
  // A variable that is set but empty hides the file's value, and then counts as unset.
  const variables = Object.entries({ ...readEnvFile(file), ...environment }).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()] as const] : [],
  );
  const checked = variablesSchema.safeParse(Object.fromEntries(variables));
  if (!checked.success) {
    throw new InputError(checked.error.issues.map(({ path, message }) => `${path.join('')} ${message}.`).join('\n'));
  }

  const { data } = checked;
  return {
    token: data.DISCORD_TOKEN,
    api: data.DISCORD_API_URL?.replace(/\/+$/, ''),
    redisUrl: data.REDIS_URL,
    dataFolder: resolve(data.LONGTABLE_DATA),
    port: data.LONGTABLE_PORT,
    monitor: { host: data.LONGTABLE_MONITOR_HOST, port: data.LONGTABLE_MONITOR_PORT },
    shards: shardsOf(data.LONGTABLE_SHARDS, data.LONGTABLE_SHARD_COUNT),
    rates: { user: data.LONGTABLE_USER_RATE, server: data.LONGTABLE_SERVER_RATE },
    logLevel: data.LONGTABLE_LOG,
  };
}

function wholeNumber(least: number, most: number, what = 'a whole number'): z.ZodType<number, string> {
  const help = `must be ${what} from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, help).transform(Number).pipe(z.number(help).min(least, help).max(most, help));
}

function shardsOf(listed: string | undefined, count: number | undefined): Shards | undefined {
  if (count === undefined) {
    if (listed === undefined) return undefined;
    throw new InputError(
      'LONGTABLE_SHARDS needs LONGTABLE_SHARD_COUNT, the number of shards of all processes together.',
    );
  }
  const ids = (listed ?? `0-${count - 1}`).split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    if (first > last || last >= count)
      throw new InputError(`LONGTABLE_SHARDS must name shards from 0 to ${count - 1}.`);
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  });
  return { ids: [...new Set(ids)], count };
}

function readEnvFile(file: string): Record<string, string | undefined> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return {};
    throw new InputError(`Cannot read ${file}: ${(error as Error).message}`);
  }
  // Notepad may add a byte order mark, which the decoder drops.
  const lines = new TextDecoder(encodingOf(bytes)).decode(bytes).split(/\r\n?|\n/);
  const variables = lines.map((line, index) => {
    const text = line.trim();
    if (text === '' || text.startsWith('#')) return {};
    if (!/^(export\s+)?[A-Za-z_]\w*\s*=/.test(text)) {
      throw new InputError(`Line ${index + 1} of ${file} is not of the form NAME=value.`);
    }
    return parseEnv(text.replace(/\s*=\s*/, '='));
  });
  const read: Record<string, string | undefined> = Object.assign({}, ...variables);
  const unknown = Object.keys(read).find((name) => /^(DISCORD|REDIS|LONGTABLE)/i.test(name) && !NAMES.includes(name));
  if (unknown) throw new InputError(`${unknown}, in ${file}, is not a setting. The settings are ${NAMES.join(', ')}.`);
  return read;
}
