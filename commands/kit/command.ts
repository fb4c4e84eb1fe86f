import { LANGUAGES } from '../../src/engine/names.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import type { Context } from './context.ts';
import type { Given } from './given.ts';
import type { Choice, Reply } from './message.ts';

/** Something that Discord lists. `text` is a Fluent message: its value is the name, and `.about` the description. */
export interface Listed {
  /** In English. Interactions always carry this one. */
  name: string;
  text: string;
}

/** An option that is left out takes its default, or is asked for with a menu. Required ones come first. */
export type Option = Listed & { required?: boolean } & (
    | { type: 'text'; choices?: FixedChoice[]; suggested?: boolean }
    | { type: 'integer'; min: number; max: number }
    | { type: 'flag' | 'user' | 'channel' | 'file' }
  );

export interface FixedChoice {
  value: string;
  label(words: Words): string;
}

export interface Command extends Listed {
  options: Option[];
  /** Whether it also works in a direct message. */
  anywhere?: boolean;
  run(context: Context, given: Given): Promise<Reply>;
  /** For the options that are `suggested`. */
  suggest?(context: Context, given: Given, option: string): Promise<Choice[]>;
}

export interface CommandGroup extends Listed {
  subcommands: Command[];
  anywhere?: boolean;
}

/** An entry in a message's context menu. Its text has no description. */
export interface MessageCommand extends Listed {
  runOn(context: Context, message: TargetMessage): Promise<Reply>;
}

export interface TargetMessage {
  id: string;
  /** With its embeds' text. */
  text: string;
  isOurs: boolean;
}

export type AnyCommand = Command | CommandGroup | MessageCommand;

/** Choices whose labels are the Fluent messages `PREFIX-VALUE`. */
export function choicesFrom(prefix: string, values: readonly string[]): FixedChoice[] {
  return values.map((value) => ({ value, label: (words) => words.text(`${prefix}-${value}`) }));
}

/** Each language is offered under its own name. */
export const LANGUAGE_CHOICES: FixedChoice[] = LANGUAGES.map((value) => ({
  value,
  label: () => wordsIn(value).text('language-name'),
}));
