import { CannotDo } from '../people/cannot-do.ts';
import { FIRST_CHANNEL } from '../people/chat.ts';
import type { Session } from '../session.ts';
import type { Channel } from '../world/data.ts';
import { Actor, channelNamed, personNamed } from './actor.ts';
import { eventOf, type SaveFile, type ScriptEvent, savingIn } from './events.ts';
import { isBlankOrComment, parseStep, type Step } from './parse.ts';

export interface StepResult {
  events: ScriptEvent[];
  /** Why the step could not be done, went unanswered, or broke one of Discord's limits. */
  error?: string;
}

interface ScriptSettings {
  /** Where `<file>` is looked for; the working folder unless given. */
  folder?: string;
  /** Where the files that are shown go; a temporary folder unless given. */
  saveFile?: SaveFile;
}

/** Plays a script's lines on a session, one at a time. */
export class Script {
  /** Where the next step happens. */
  channel: Channel;
  readonly #folder: string;
  readonly #saveFile: SaveFile;

  constructor(
    private readonly session: Session,
    settings: ScriptSettings = {},
  ) {
    this.channel = session.chat.channel(FIRST_CHANNEL);
    this.#folder = settings.folder ?? '.';
    this.#saveFile = settings.saveFile ?? savingIn(session.chat, undefined);
  }

  /** Does one line, and waits for all that it sets off. */
  async step(line: string): Promise<StepResult> {
    const { session } = this;
    const events: ScriptEvent[] = [];
    const errors: string[] = [];
    const unsubscribe = session.chat.subscribe((shown) => {
      const event = eventOf(shown, this.#saveFile);
      if (event) events.push(event);
    });
    try {
      if (!isBlankOrComment(line)) await this.#perform(parseStep(line));
    } catch (error) {
      if (!(error instanceof CannotDo)) throw error;
      errors.push(error.message);
    } finally {
      await session.settle().finally(unsubscribe);
    }
    errors.push(...session.takeProblems());
    return errors.length ? { events, error: errors.join('; ') } : { events };
  }

  /** Does several lines and gives all their events, or throws at the first error. */
  async play(lines: string): Promise<ScriptEvent[]> {
    const events: ScriptEvent[] = [];
    for (const line of lines.split('\n')) {
      const result = await this.step(line);
      if (result.error) throw new Error(`${line.trim()}\n${result.error}`);
      events.push(...result.events);
    }
    return events;
  }

  async #perform(step: Step): Promise<void> {
    const { session } = this;
    const { chat } = session;
    switch (step.kind) {
      case 'in': {
        const { kind, text } = step.place;
        this.channel = kind === 'user' ? personNamed(chat, text).dm() : channelNamed(chat, text);
        return;
      }
      case 'forum':
        return void session.admin.addForum(step.name);
      case 'speaks':
        return personNamed(chat, step.user).speak(step.language);
      case 'act':
        return void (await new Actor(chat, personNamed(chat, step.user), this.channel, this.#folder).do(step.act));
      case 'wait':
      case 'restart':
        return session[step.kind](step.ms);
      case 'expect':
        return this.#expect(step);
    }
  }

  #expect({ user, never, text }: Step & { kind: 'expect' }): void {
    const { chat, history } = this.session;
    const person = personNamed(chat, user);
    const where = never ? history.whereEverSeen(person, text) : history.whereSeen(person, text);
    if (never && where) throw new CannotDo(`${person.name} was shown "${text}", in ${where}`);
    if (!never && !where) throw new CannotDo(`${person.name} does not see "${text}"`);
  }
}
