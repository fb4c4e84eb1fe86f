import type { Words } from '../../src/text/words.ts';
import type { Context } from './context.ts';
import type { Choice, Reply } from './message.ts';

/** Something that Discord lists. `text` is a Fluent message: its value is the name, and `.about` the description. */
export interface Listed {
  /** In English. Interactions always carry this one. */
  name: string;
  text: string;
}

/** Every option may be left out: it then takes its default, or is asked for with a menu. */
export type Option = Listed &
  (
    | { type: 'text'; choices?: FixedChoice[]; suggested?: boolean }
    | { type: 'integer'; min: number; max: number }
    | { type: 'flag' | 'user' }
  );

export interface FixedChoice {
  value: string;
  label(words: Words): string;
}

export interface Command extends Listed {
  options: Option[];
  run(context: Context, given: Given): Promise<Reply>;
  /** For the options that are `suggested`. */
  suggest?(context: Context, given: Given, option: string): Promise<Choice[]>;
}

export interface CommandGroup extends Listed {
  subcommands: Command[];
}

export type OptionValues = Record<string, string | number | boolean>;

/** The options that came with a command. */
export class Given {
  readonly #botIds: readonly string[];

  constructor(
    readonly values: OptionValues,
    botIds: readonly string[] = [],
  ) {
    this.#botIds = botIds;
  }

  text(name: string): string | undefined {
    const value = this.values[name];
    return value === undefined ? undefined : String(value).trim() || undefined;
  }

  flag(name: string): boolean {
    return this.values[name] === true;
  }

  user(name: string): { id: string; isBot: boolean } | undefined {
    const id = this.text(name);
    return id === undefined ? undefined : { id, isBot: this.#botIds.includes(id) };
  }
}
