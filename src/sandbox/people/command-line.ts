// Turns what a person types after `/` into an interaction's data, refusing what Discord's client would.
import { ApplicationCommandType, InteractionType, type Locale } from 'discord.js';
import { type CommandOption, isSubcommand, type Named, nameIn } from '../limits/commands.ts';
import type { Command, User } from '../world/data.ts';
import type { Gesture, Interaction } from '../world/interactions.ts';
import { CannotDo, quotedList } from './cannot-do.ts';
import { findNamed } from './matching.ts';
import { type OptionValue, optionValue, type Setting, typedForm } from './option-values.ts';
import { commandsOffered } from './presence.ts';

/** By each option's name, in English or in the person's language. */
export type Options = Record<string, OptionValue>;

/** A command with its subcommand chosen. */
interface Invocation {
  command: Command;
  /** The group and the subcommand, where there are any. */
  path: CommandOption[];
  /** In English, such as `sheet show`. */
  name: string;
  options: CommandOption[];
}

/** The one that has this name in English or in the locale. */
export function choose<Item extends Named>(items: readonly Item[], typed: string, locale: Locale): Item | undefined {
  return (
    items.find(({ name }) => name === typed) ?? findNamed(items, (item) => [nameIn(item, locale), item.name], typed)
  );
}

export function namesIn(items: readonly Named[], locale: Locale): string {
  return quotedList(items.map((item) => nameIn(item, locale)));
}

type Typed = Omit<Gesture, 'userId' | 'channelId'>;

export function runOf(
  setting: Setting,
  user: User,
  line: string,
  given: Options,
  suggested: Interaction | undefined,
): Typed {
  const invocation = invocationOf(commandsOffered(setting.world, user, setting.channel), line, user.locale);
  const pairs = pairOptions(invocation, given, user.locale);
  const missing = invocation.options.filter((option) => option.required && !pairs.has(option));
  if (missing.length) throw new CannotDo(`/${invocation.name} needs ${namesIn(missing, user.locale)}`);
  const values = [...pairs].map(([option, value]) => {
    const { name, type } = option;
    const offered =
      suggested?.command === invocation.name && suggested.focused?.name === name ? suggested.callback?.choices : [];
    const picked = offered?.find((choice) => nameIn(choice, user.locale) === value);
    return { name, type, value: picked?.value ?? optionValue(setting, option, value) };
  });
  const data = { ...commandData(invocation, values), resolved: setting.resolved };
  return { type: InteractionType.ApplicationCommand, command: invocation.name, data };
}

/** The last option is the one being typed: it goes as text, whatever its type, and required ones may be missing. */
export function autocompleteOf(setting: Setting, user: User, line: string, given: Options): Typed {
  const invocation = invocationOf(commandsOffered(setting.world, user, setting.channel), line, user.locale);
  const pairs = [...pairOptions(invocation, given, user.locale)];
  const [focused, partial = ''] = pairs.pop() ?? [];
  if (!focused?.autocomplete || (typeof partial === 'object' && 'bytes' in partial)) {
    const suggesting = invocation.options.filter(({ autocomplete }) => autocomplete);
    throw new CannotDo(
      `the last option must be one with suggestions; /${invocation.name} has ${namesIn(suggesting, user.locale)}`,
    );
  }
  const { name, type } = focused;
  const values = [
    ...pairs.map(([option, value]) => ({
      name: option.name,
      type: option.type,
      value: optionValue(setting, option, value),
    })),
    { name, type, value: typedForm(partial), focused: true },
  ];
  const data = commandData(invocation, values);
  return {
    type: InteractionType.ApplicationCommandAutocomplete,
    command: invocation.name,
    focused: { name, type },
    data,
  };
}

function invocationOf(commands: Command[], line: string, locale: Locale): Invocation {
  const [first = '', ...words] = line.trim().replace(/^\//, '').split(/\s+/);
  const slashCommands = commands.filter(({ type }) => type === ApplicationCommandType.ChatInput);
  const command = choose(slashCommands, first, locale);
  if (!command) throw new CannotDo(`there is no command /${first} here; there are ${namesIn(slashCommands, locale)}`);
  const invocation: Invocation = { command, path: [], name: command.name, options: command.options ?? [] };
  while (invocation.options.some(isSubcommand)) {
    const word = words.shift();
    const subcommand = word === undefined ? undefined : choose(invocation.options, word, locale);
    if (!subcommand) {
      const problem = word === undefined ? 'needs a subcommand' : `has no subcommand "${word}"`;
      throw new CannotDo(`/${invocation.name} ${problem}; it has ${namesIn(invocation.options, locale)}`);
    }
    invocation.path.push(subcommand);
    invocation.name += ` ${subcommand.name}`;
    invocation.options = subcommand.options ?? [];
  }
  if (words.length)
    throw new CannotDo(`/${invocation.name} has no subcommand "${words[0]}"; an option is written name:value`);
  return invocation;
}

function pairOptions({ name, options }: Invocation, given: Options, locale: Locale): Map<CommandOption, OptionValue> {
  const pairs = new Map<CommandOption, OptionValue>();
  for (const [typed, value] of Object.entries(given)) {
    const option = choose(options, typed, locale);
    if (!option) throw new CannotDo(`/${name} has no option "${typed}"; it has ${namesIn(options, locale)}`);
    if (pairs.has(option)) throw new CannotDo(`the option "${typed}" is given twice`);
    pairs.set(option, value);
  }
  return pairs;
}

function commandData({ command, path }: Invocation, values: object[]): object {
  const options = path.reduceRight((inner, { name, type }) => [{ name, type, options: inner }], values);
  return { id: command.id, name: command.name, type: command.type, ...(options.length > 0 && { options }) };
}
