/** The host's settings: from the environment, or else from `.env` in the working folder. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { z } from 'zod';
import { InputError } from './input-error.ts';
import { LOG_LEVELS } from './log.ts';

const PORT_HELP = 'must be a port number from 0 to 65535';

// No message quotes a value, since a token or a password may have been put in the wrong place.
const variablesSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/i, ''))
    .pipe(z.string().regex(/^[\w.-]+$/, "is not a bot token. Copy it from your application's Bot page"))
    .optional(),
  DISCORD_API_URL: z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' }).optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, hostname: /./, error: 'must look like redis://localhost:6379' }).optional(),
  LONGTABLE_DATA: z.string().default('data'),
  LONGTABLE_PORT: z
    .string()
    .regex(/^\d+$/, PORT_HELP)
    .transform(Number)
    .pipe(z.number().max(65_535, PORT_HELP))
    .optional(),
  LONGTABLE_LOG: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
});

const NAMES = Object.keys(variablesSchema.shape);

export interface Settings {
  token: string | undefined;
  api: string | undefined;
  redisUrl: string | undefined;
  dataFolder: string;
  port: number | undefined;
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
    logLevel: data.LONGTABLE_LOG,
  };
}

function readEnvFile(file: string): Record<string, string | undefined> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return {};
    throw new InputError(`Cannot read ${file}: ${(error as Error).message}`);
  }
  // PowerShell's `>` writes UTF-16, and Notepad may add a byte order mark, which the decoder drops.
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  const lines = new TextDecoder(encoding).decode(bytes).split(/\r\n?|\n/);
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
