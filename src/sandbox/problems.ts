import { InteractionResponseType } from 'discord.js';
import { type Level, type Logger, levels, pino } from 'pino';
import type { SandboxServer } from './server/server.ts';
import type { Interaction } from './world/interactions.ts';
import { isPlaceholder } from './world/messages.ts';

const ERROR_LEVEL = 50;

/** Gathers what the bot does wrong: broken limits, missing answers, and errors in its log. */
export class Problems {
  #logged: string[] = [];
  #closed: Interaction[] = [];
  #violationsTaken = 0;

  constructor(private readonly server: SandboxServer) {
    server.interactions.on('close', (interaction) => this.#closed.push(interaction));
  }

  /** A logger that notes errors whatever the level of `target`, to which it passes every record as it came. */
  watch(target: Logger | undefined): Logger {
    const note = (problem: string): void => void this.#logged.push(problem);
    return pino({
      level: target?.isLevelEnabled('warn') ? target.level : 'error',
      base: undefined,
      hooks: {
        logMethod(args, _method, level) {
          if (level >= ERROR_LEVEL)
            note(`the bot logged an error: ${args.map(summary).filter(Boolean).reverse().join(': ')}`);
          target?.child(this.bindings())[levels.labels[level] as Level](...args);
        },
      },
    });
  }

  /** What went wrong since the last call. Ask once the bot is idle. */
  take(): string[] {
    const violations = this.server.violations.slice(this.#violationsTaken);
    const problems = [
      ...violations.map((violation) => `the bot broke one of Discord's limits: ${violation}`),
      ...this.#logged,
      ...this.#closed.flatMap((interaction) => this.#silenceAfter(interaction) ?? []),
    ];
    this.#violationsTaken += violations.length;
    this.#logged = [];
    this.#closed = [];
    return [...new Set(problems)];
  }

  #silenceAfter({ callback }: Interaction): string | undefined {
    const { interactions, world } = this.server;
    if (!callback) return `the bot did not answer within ${interactions.deadlines.callbackMs / 1000} s`;
    const original = world.data.messages[callback.originalId ?? ''];
    const isDeferred = callback.type === InteractionResponseType.DeferredChannelMessageWithSource;
    return isDeferred && original && isPlaceholder(original)
      ? 'the bot deferred its reply and never sent it'
      : undefined;
  }
}

function summary(logged: unknown): string {
  const error: unknown = Object(logged).err ?? logged;
  return typeof error === 'string' ? error : (Object(error).message ?? '');
}
