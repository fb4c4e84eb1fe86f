/** Tells Discord what the commands are, in all four languages. */
import {
  ApplicationCommandType,
  ChannelType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  type REST,
  Routes,
} from 'discord.js';
import type { AnyCommand, Listed, Option } from '../../commands/kit/command.ts';
import type { Language } from '../engine/names.ts';
import { type Words, wordsIn } from '../text/words.ts';

/** English is the default, and Discord lends `es-ES` to `es-419`. */
const LOCALES: Record<string, Language> = { fr: 'fr', 'es-ES': 'es', ru: 'ru' };

const OPTION_TYPES = {
  text: OptionType.String,
  integer: OptionType.Integer,
  flag: OptionType.Boolean,
  user: OptionType.User,
  channel: OptionType.Channel,
  file: OptionType.Attachment,
};

const CHANNEL_TYPES = [
  ChannelType.GuildText,
  ChannelType.GuildCategory,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildForum,
];

/** Every field that we set, at any depth. Discord adds others of its own, which are not compared. */
const COMPARED = [
  ...['type', 'name', 'description', 'name_localizations', 'description_localizations', ...Object.keys(LOCALES)],
  ...['contexts', 'options', 'required', 'choices', 'value', 'autocomplete', 'min_value', 'max_value', 'channel_types'],
];

/** Discord rations registrations, so it is asked first what it has. Returns whether anything was sent. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  commands: readonly AnyCommand[],
): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  const wanted = commands.map(definitionOf);
  const known = (await rest.get(route, { query: new URLSearchParams({ with_localizations: 'true' }) })) as object[];
  if (fingerprint(known) === fingerprint(wanted)) return false;
  await rest.put(route, { body: wanted });
  return true;
}

export function definitionOf(command: AnyCommand): object {
  const anywhere = 'anywhere' in command && command.anywhere;
  const contexts = [InteractionContextType.Guild, ...(anywhere ? [InteractionContextType.BotDM] : [])];
  if ('runOn' in command) return { type: ApplicationCommandType.Message, ...naming(command), contexts };
  const options =
    'subcommands' in command
      ? command.subcommands.map((each) => ({
          type: OptionType.Subcommand,
          ...listing(each),
          options: each.options.map(optionOf),
        }))
      : command.options.map(optionOf);
  return {
    type: ApplicationCommandType.ChatInput,
    ...listing(command),
    contexts,
    options,
  };
}

function optionOf(option: Option): object {
  const common = { type: OPTION_TYPES[option.type], ...listing(option), required: option.required };
  if (option.type === 'channel') return { ...common, channel_types: CHANNEL_TYPES };
  if (option.type === 'integer') return { ...common, min_value: option.min, max_value: option.max };
  if (option.type !== 'text') return common;
  const choices = option.choices?.map(({ value, label }) => ({
    value,
    name: label(wordsIn('en')),
    name_localizations: translations(label),
  }));
  return { ...common, choices, autocomplete: option.suggested };
}

function naming({ name, text }: Listed): object {
  return { name, name_localizations: translations((words) => words.text(text)) };
}

function listing(listed: Listed): object {
  const about = (words: Words): string => words.text(`${listed.text}.about`);
  return { ...naming(listed), description: about(wordsIn('en')), description_localizations: translations(about) };
}

function translations(textIn: (words: Words) => string): Record<string, string> {
  return Object.fromEntries(Object.entries(LOCALES).map(([locale, language]) => [locale, textIn(wordsIn(language))]));
}

function fingerprint(commands: object[]): string {
  // Discord may give a default or leave it out, and lists commands in an order of its own.
  const withoutDefaults = (_key: string, value: unknown): unknown =>
    value === null || value === false || value === '' || (Array.isArray(value) && value.length === 0)
      ? undefined
      : value;
  const bare = commands.map((command) => JSON.parse(JSON.stringify(command, withoutDefaults)) as object);
  return bare
    .map((command) => JSON.stringify(command, COMPARED))
    .sort()
    .join();
}
