import { ApplicationCommandType, Locale, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { z } from 'zod';
import { areDistinct, bitfield, lengthOf, text, whole } from './fields.ts';

type Translations = Partial<Record<Locale, string>>;

export interface Named {
  name: string;
  name_localizations?: Translations | undefined;
}

interface Described extends Named {
  description: string;
  description_localizations?: Translations | undefined;
  options?: CommandOption[] | undefined;
}

export interface Choice extends Named {
  value: string | number;
}

export interface CommandOption extends Described {
  type: OptionType;
  required?: boolean | undefined;
  autocomplete?: boolean | undefined;
  choices?: Choice[] | undefined;
  channel_types?: number[] | undefined;
  min_value?: number | undefined;
  max_value?: number | undefined;
  min_length?: number | undefined;
  max_length?: number | undefined;
}

const slashName = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'must be 1 to 32 letters, digits, "-", "_" or "\'"')
  .refine((name) => name === name.toLowerCase(), 'must be in lower case');

function translated(field: z.ZodString): z.ZodOptional<z.ZodType<Translations>> {
  return z.partialRecord(z.enum(Locale), field).optional();
}

export const choiceSchema = z.object({
  name: text(1, 100),
  name_localizations: translated(text(1, 100)),
  value: z.union([text(0, 100), z.number()]),
});

export function isSubcommand({ type }: CommandOption): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

export function fitsType(value: string | number, type: OptionType): boolean {
  if (type === OptionType.Integer) return Number.isSafeInteger(value);
  return type === OptionType.Number
    ? typeof value === 'number'
    : type === OptionType.String && typeof value === 'string';
}

const option: z.ZodType<CommandOption> = z
  .object({
    type: z.enum(OptionType),
    name: slashName,
    name_localizations: translated(slashName),
    description: text(1, 100),
    description_localizations: translated(text(1, 100)),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: z.array(choiceSchema).max(25).optional(),
    channel_types: z.array(z.int()).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: whole(0, 6000).optional(),
    max_length: whole(1, 6000).optional(),
    options: z.lazy(() => options).optional(),
  })
  .refine(({ choices, autocomplete }) => !(autocomplete && choices?.length), 'cannot have choices and autocomplete')
  .refine(
    ({ choices = [], type }) => choices.every(({ value }) => fitsType(value, type)),
    'a choice has the wrong type',
  )
  .refine(
    ({ autocomplete, type }) => !autocomplete || fitsType('', type) || fitsType(0, type),
    'only a string or a number can have autocomplete',
  )
  .refine(isWellNested, 'a group holds subcommands, a subcommand holds plain options, and those hold nothing');

const options = z
  .array(option)
  .max(25)
  .refine(haveDistinctNames, 'names must differ from those of their siblings, in every language')
  .refine((all) => all.every(isSubcommand) || !all.some(isSubcommand), 'subcommands cannot stand beside plain options')
  .refine(
    (all) => all.every(({ required }, index) => !required || index === 0 || all[index - 1]?.required),
    'required options must come first',
  );

function isWellNested({ type, options = [] }: CommandOption): boolean {
  if (type === OptionType.SubcommandGroup) return options.every((inner) => inner.type === OptionType.Subcommand);
  return type === OptionType.Subcommand ? !options.some(isSubcommand) : options.length === 0;
}

function haveDistinctNames(siblings: readonly Named[]): boolean {
  return (
    areDistinct(siblings.map(({ name }) => name)) &&
    Object.values(Locale).every((locale) =>
      areDistinct(
        siblings.flatMap(({ name, name_localizations: names }) => [...new Set([name, names?.[locale] ?? name])]),
      ),
    )
  );
}

const anyCommand = z.object({
  default_member_permissions: bitfield.optional(),
  dm_permission: z.boolean().default(true),
  contexts: z.array(whole(0, 2)).min(1).optional(),
  integration_types: z.array(whole(0, 1)).min(1).default([0]),
  nsfw: z.boolean().default(false),
});

const slashCommand = anyCommand
  .extend({
    type: z.literal(ApplicationCommandType.ChatInput),
    name: slashName,
    name_localizations: translated(slashName),
    description: text(1, 100),
    description_localizations: translated(text(1, 100)),
    options: options.optional(),
  })
  .refine(
    (command) => sizeOf(command) <= 8000,
    'its names, descriptions and values must total 8000 characters at most',
  );

const contextMenu = anyCommand.extend({
  type: z.literal([ApplicationCommandType.User, ApplicationCommandType.Message]),
  name: text(1, 32),
  name_localizations: translated(text(1, 32)),
  description: z.literal('', 'a context menu has no description').default(''),
  options: z.array(option).max(0, 'a context menu has no options').optional(),
});

const MOST_COMMANDS = [
  [ApplicationCommandType.ChatInput, 100],
  [ApplicationCommandType.User, 15],
  [ApplicationCommandType.Message, 15],
] as const;

export const commandsSchema = z
  .array(
    z.preprocess(
      (command) => ({ type: ApplicationCommandType.ChatInput, ...Object(command) }),
      z.discriminatedUnion('type', [slashCommand, contextMenu]),
    ),
  )
  .refine((all) => areDistinct(all.map(({ type, name }) => `${type} ${name}`)), 'command names must be unique')
  .refine(
    (all) => MOST_COMMANDS.every(([kind, most]) => all.filter(({ type }) => type === kind).length <= most),
    'there can be 100 slash commands, 15 user menus and 15 message menus at most',
  );

export type CommandDefinition = z.infer<typeof commandsSchema>[number];

function sizeOf(part: Described & { choices?: Choice[] | undefined }): number {
  const sizes = [
    longest(part.name, part.name_localizations),
    longest(part.description, part.description_localizations),
    ...(part.choices ?? []).map(
      (choice) => longest(choice.name, choice.name_localizations) + lengthOf(`${choice.value}`),
    ),
    ...(part.options ?? []).map(sizeOf),
  ];
  return sizes.reduce((sum, size) => sum + size);
}

function longest(original: string, translations: Translations = {}): number {
  return Math.max(...[original, ...Object.values(translations)].map(lengthOf));
}

const BORROWED: Partial<Record<Locale, Locale>> = {
  [Locale.EnglishUS]: Locale.EnglishGB,
  [Locale.EnglishGB]: Locale.EnglishUS,
  [Locale.SpanishLATAM]: Locale.SpanishES,
};

/** The name that someone with this locale reads. */
export function nameIn({ name, name_localizations: names }: Named, locale: Locale): string {
  return names?.[locale] ?? names?.[BORROWED[locale] ?? locale] ?? name;
}
