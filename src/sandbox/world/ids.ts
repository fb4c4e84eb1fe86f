import { createHash } from 'node:crypto';

const DISCORD_EPOCH = 1_420_070_400_000;
const COUNTER_BITS = 17n;
const SERIES = ['message', 'interaction', 'channel', 'file', 'other'] as const;

export type Series = (typeof SERIES)[number];

/** An 18-digit id that depends on the name alone. It dates from years before any id that `nextSnowflake` gives. */
export function idFromName(kind: string, name: string): string {
  const hash = createHash('sha256').update(`${kind}:${name.normalize().toLowerCase()}`).digest();
  return String(10n ** 17n + (hash.readBigUInt64BE() % (8n * 10n ** 17n)));
}

/** The bot's user and its application share one id, as they do on Discord. */
export const BOT_ID = idFromName('application', 'Longtable');

/**
 * A snowflake that carries the time, and rises even while the clock stands still. Each series counts alone, so that
 * a slow run, in which the bot defers and posts differently, still gives its interactions the same ids.
 */
export function nextSnowflake(ticks: Record<string, string>, series: Series, now: number): string {
  const byClock = BigInt(Math.floor(now) - DISCORD_EPOCH) << COUNTER_BITS;
  const byCount = BigInt(ticks[series] ?? 0) + 1n;
  const tick = byClock > byCount ? byClock : byCount;
  ticks[series] = String(tick);
  const counter = tick & ((1n << COUNTER_BITS) - 1n);
  return String(((tick >> COUNTER_BITS) << 22n) | (BigInt(SERIES.indexOf(series)) << COUNTER_BITS) | counter);
}
