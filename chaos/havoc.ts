/** The faults, each drawn from the run's seed. When they strike within an action is left to the machine. */
import { pick, type Random, shuffled } from '../src/engine/random.ts';
import { wireInteraction } from '../src/sandbox/world/wire.ts';
import type { Deed } from './hands.ts';
import type { Host } from './host.ts';

const BLOWS = ['bot killed', 'Redis killed', 'gateway dropped', 'spell of 5xx'] as const;
type Blow = (typeof BLOWS)[number];
export type Fault = Blow | '429' | '5xx' | 'answer lost' | 'interaction repeated';

/** One request, or one action, in so many. */
const ODDS = { request: 50, repeat: 10 };
const DROPS = ['close', 'reconnect', 'invalidate'] as const;
/** Long enough to use up discord.js's own retries. */
const SPELL_MS = 700;
const LONGEST_REDIS_DOWNTIME_MS = 1500;
const LONGEST_RETRY_AFTER_MS = 500;

export class Havoc {
  readonly counts = new Map<Fault, number>();
  readonly #blows: Blow[];
  readonly #total: number;
  #spellEnds = 0;
  /** Blows do not wait for the bots, but Redis is killed only while it runs. */
  #striking: Promise<void> = Promise.resolve();

  constructor(
    private readonly host: Host,
    private readonly random: Random,
    /** How many there are of each kind of blow. */
    rounds: number,
  ) {
    this.#blows = Array.from({ length: rounds }, () => shuffled(random, BLOWS)).flat();
    this.#total = this.#blows.length;
  }

  start(): void {
    const { faults } = this.host.discord;
    const sometimes = (fault: Fault, isDue = () => this.random.below(ODDS.request) === 0) => ({
      on: /./,
      times: Infinity,
      when: () => isDue() && this.#count(fault) > 0,
    });
    faults.fail(
      sometimes('5xx', () => Date.now() < this.#spellEnds),
      503,
    );
    faults.fail(sometimes('5xx'));
    faults.throttle(sometimes('429'), 1 + this.random.below(LONGEST_RETRY_AFTER_MS));
    faults.loseAnswer(sometimes('answer lost'));
  }

  /** After each action. The blows are spread evenly over `progress`, which runs from 0 to 1. */
  follow(progress: number, acknowledged: readonly Deed[]): void {
    while (this.#blows.length > 0 && this.#total - this.#blows.length + 1 <= progress * (this.#total + 1)) {
      const blow = this.#blows.shift() as Blow;
      this.#striking = this.#striking.then(() => this.#strike(blow));
    }
    if (this.random.below(ODDS.repeat) === 0) this.#repeat(pick(this.random, acknowledged.slice(-50)));
  }

  async stop(): Promise<void> {
    await this.#striking;
    this.host.discord.faults.clear();
  }

  async #strike(blow: Blow): Promise<void> {
    const { host, random } = this;
    const count = this.#count(blow);
    if (blow === 'bot killed') pick(random, host.bots).kill();
    if (blow === 'Redis killed') await host.killRedis(random.below(LONGEST_REDIS_DOWNTIME_MS));
    if (blow === 'gateway dropped') host.discord.faults.dropGateway(DROPS[(count - 1) % DROPS.length]);
    if (blow === 'spell of 5xx') this.#spellEnds = Date.now() + SPELL_MS;
  }

  /** The next interaction comes twice at once, and an earlier one comes again, perhaps to a new process. */
  #repeat({ interaction }: Deed): void {
    const { faults, gateway, world } = this.host.discord;
    faults.repeatInteractions();
    this.#count('interaction repeated');
    for (const session of gateway.sessions) {
      if (!session.serves(world.channel(interaction.channelId).guildId)) continue;
      session.dispatch('INTERACTION_CREATE', wireInteraction(world, interaction));
      this.#count('interaction repeated');
    }
  }

  #count(fault: Fault): number {
    const count = (this.counts.get(fault) ?? 0) + 1;
    this.counts.set(fault, count);
    return count;
  }
}
