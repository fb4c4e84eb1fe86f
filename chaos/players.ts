import { setTimeout as sleep } from 'node:timers/promises';
import type { Options } from '../src/sandbox/people/command-line.ts';
import type { Person } from '../src/sandbox/people/person.ts';
import type { Channel, Guild } from '../src/sandbox/world/data.ts';
import type { Aim, Deed, Hands } from './hands.ts';
import type { Host } from './host.ts';
import type { Press } from './moves.ts';

const PAUSE_BEFORE_RETRY_MS = 200;

/** The three people at one table, who do one thing at a time. */
export class Players {
  readonly channel: Channel;
  readonly ann: Person;
  readonly bob: Person;
  readonly gm: Person;
  /** The private message that each has open. */
  readonly #panels = new Map<Person, string>();

  constructor(
    private readonly host: Host,
    private readonly hands: Hands,
    readonly server: Guild,
    name: string,
    /** Ends whatever they are still trying. */
    private readonly signal: AbortSignal,
  ) {
    const { chat } = host.discord;
    this.channel = chat.channel(name, server);
    // The same three sit at every table of a server, so their records there are fought over.
    this.ann = chat.person(`ann-${server.name}`, server);
    this.bob = chat.person(`bob-${server.name}`, server);
    this.gm = chat.person(`gm-${server.name}`, server);
  }

  withId(userId: string): Person {
    return [this.ann, this.bob].find(({ id }) => id === userId) ?? this.gm;
  }

  async run(person: Person, command: string, options?: Options, aim?: Aim): Promise<Deed> {
    await this.#botUp();
    return this.#pausing(await this.hands.run(person, this.channel, command, options, aim));
  }

  /** For a command that does no harm if it is carried out twice. */
  async runUntilHeard(person: Person, command: string, options?: Options): Promise<void> {
    while ((await this.run(person, command, options)).outcome !== 'acknowledged');
  }

  async pressLabelled(person: Person, label: string): Promise<void> {
    const message = person.messages(this.channel).at(-1);
    const id = message?.controls.find((control) => control.label === label)?.customId;
    if (!message || !id) throw new Error(`There is no "${label}" under: ${message?.text}`);
    this.#panels.set(person, message.id);
    await this.insist(person, { id });
  }

  /** Presses the same control again and again, as people do, until it has been either carried out or refused. */
  async insist(person: Person, press: Press, aim?: Omit<Aim, 'key'>): Promise<Deed> {
    const key = [this.channel.id, press.id, ...(press.values ?? [])].join(' ');
    for (;;) {
      const panelId = await this.#panelOf(person);
      await this.#botUp();
      const deed = await this.#pausing(
        await this.hands.press(person, this.channel, panelId, press, aim && { ...aim, key }),
      );
      if (deed.outcome === 'acknowledged' || deed.outcome === 'refused') return deed;
      // A late answer would update that panel, and be taken for the answer to the next press.
      if (deed.outcome === 'unanswered') this.#panels.delete(person);
    }
  }

  /** Makes each of them start again from `/play`. */
  closePanels(): void {
    this.#panels.clear();
  }

  async #panelOf(person: Person): Promise<string> {
    while (!this.#panels.has(person)) {
      const { answer } = await this.run(person, 'play');
      if (answer) this.#panels.set(person, answer.id);
    }
    return this.#panels.get(person) as string;
  }

  #botUp(): Promise<void> {
    this.signal.throwIfAborted();
    return this.host.botFor(this.server.id).up(this.signal);
  }

  async #pausing(deed: Deed): Promise<Deed> {
    if (deed.outcome === 'unchanged' || deed.outcome === 'unknown') await sleep(PAUSE_BEFORE_RETRY_MS);
    return deed;
  }
}
