import { BOT_ID } from '../world/ids.ts';
import { type Reply, throttled } from './reply.ts';

interface Allowance {
  limit: number;
  windowMs: number;
}

interface Window {
  used: number;
  endsAt: number;
}

/** Rate limits, in real time. There are none until a test sets some. */
export class RateLimits {
  readonly #buckets: (Allowance & { on: RegExp })[] = [];
  readonly #windows = new Map<string, Window>();
  #global: Allowance | undefined;

  /** A bucket for the requests that match, counted apart for each channel, guild or webhook. */
  addBucket(on: RegExp, allowance: Allowance): void {
    this.#buckets.push({ ...allowance, on });
  }

  /** One allowance for all requests but those of interactions. */
  setGlobal(allowance: Allowance | undefined): void {
    this.#global = allowance;
  }

  /** Counts a request, and gives the headers of its answer, or the whole answer if it is one too many. */
  admit(method: string, path: string): { headers?: Record<string, string>; refusal?: Reply } {
    if (this.#global && !path.startsWith('/interactions/') && !path.startsWith(`/webhooks/${BOT_ID}/`)) {
      const { remaining, resetMs } = this.#count('global', this.#global);
      if (remaining < 0) return { refusal: throttled(resetMs, true) };
    }
    const index = this.#buckets.findIndex(({ on }) => `${method} ${path}`.search(on) >= 0);
    const bucket = this.#buckets[index];
    if (!bucket) return {};
    const owner = /^\/(channels|guilds|webhooks)\/\d+/.exec(path)?.[0];
    const { remaining, resetMs } = this.#count(`${index} ${owner}`, bucket);
    const headers = {
      'X-RateLimit-Bucket': `bucket-${index}`,
      'X-RateLimit-Limit': String(bucket.limit),
      'X-RateLimit-Remaining': String(Math.max(0, remaining)),
      'X-RateLimit-Reset': ((Date.now() + resetMs) / 1000).toFixed(3),
      'X-RateLimit-Reset-After': String(Math.ceil(resetMs) / 1000),
    };
    return remaining < 0 ? { headers, refusal: throttled(resetMs, false) } : { headers };
  }

  #count(key: string, { limit, windowMs }: Allowance): { remaining: number; resetMs: number } {
    const now = performance.now();
    const open = this.#windows.get(key);
    const window = open && open.endsAt > now ? open : { used: 0, endsAt: now + windowMs };
    this.#windows.set(key, window);
    return { remaining: limit - ++window.used, resetMs: window.endsAt - now };
  }
}
