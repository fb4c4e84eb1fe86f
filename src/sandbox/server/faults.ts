import { refusalWithCode } from '../limits/errors.ts';
import type { Gateway } from './gateway.ts';
import { type Reply, throttled } from './reply.ts';

/** Which requests meet a fault. */
interface Trigger {
  /** Tested against the method and the path, such as `POST /channels/123/messages`. */
  on: RegExp;
  /** How many requests; 1 unless given, and `Infinity` for all. */
  times?: number;
  /** Asked for each matching request, which goes through untouched on `false`. */
  when?: () => boolean;
}

interface Fault {
  delayMs?: number;
  /** Sent instead of applying the request. */
  reply?: Reply;
  losesAnswer?: boolean;
}

/** Trouble that a test asks for. None of it counts as a violation. */
export class Faults {
  #pending: (Trigger & { times: number; fault: Fault })[] = [];
  #repeats = 0;

  constructor(private readonly gateway: Gateway) {}

  /** Refuses with one of Discord's error codes. */
  refuse(trigger: Trigger, code: number): void {
    const error = refusalWithCode(code);
    const reply: Reply = error.status === 429 ? throttled(1000, false) : { status: error.status };
    this.#add(trigger, { reply: { ...reply, body: { ...reply.body, ...error.body() } } });
  }

  fail(trigger: Trigger, status = 500): void {
    this.#add(trigger, { reply: { status, body: { code: 0, message: `${status}: Server Error` } } });
  }

  throttle(trigger: Trigger, retryAfterMs: number, scope: 'route' | 'global' = 'route'): void {
    this.#add(trigger, { reply: throttled(retryAfterMs, scope === 'global') });
  }

  /** Applies the request, then resets the connection. */
  loseAnswer(trigger: Trigger): void {
    this.#add(trigger, { losesAnswer: true });
  }

  /** Holds the request back before applying it. */
  delay(trigger: Trigger, delayMs: number): void {
    this.#add(trigger, { delayMs });
  }

  dropGateway(how: Parameters<Gateway['drop']>[0] = 'close'): void {
    this.gateway.drop(how);
  }

  /** Delivers each of the next interactions twice. */
  repeatInteractions(count = 1): void {
    this.#repeats = count;
  }

  clear(): void {
    this.#pending = [];
    this.#repeats = 0;
  }

  /** Uses up the first fault that waits for this request. */
  take(request: string): Fault | undefined {
    const found = this.#pending.find(({ on, when }) => request.search(on) >= 0 && (when?.() ?? true));
    if (found && --found.times <= 0) this.#pending = this.#pending.filter((other) => other !== found);
    return found?.fault;
  }

  takeRepeat(): boolean {
    return this.#repeats > 0 && this.#repeats-- > 0;
  }

  #add(trigger: Trigger, fault: Fault): void {
    const { times = 1 } = trigger;
    if (times > 0) this.#pending.push({ ...trigger, times, fault });
  }
}
