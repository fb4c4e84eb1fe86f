import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { Choice, CommandOption } from '../limits/commands.ts';
import { lengthOf } from '../limits/fields.ts';
import type { Channel } from '../world/data.ts';
import type { Upload } from '../world/files.ts';
import type { World } from '../world/world.ts';
import { CannotDo, quotedList } from './cannot-do.ts';
import { findNamed } from './matching.ts';
import type { Resolved } from './resolved.ts';

/** Text serves for any option but a file: `"3"`, `"true"`, `"@bob"`, `"#duel"`, or an id. */
export type OptionValue = string | number | boolean | Upload | Mention;

/** A user or channel picked from the client's list. In a text option it becomes a mention. */
type Mention = { userId: string } | { channelId: string };

type Value = string | number | boolean;

export interface Setting {
  world: World;
  channel: Channel;
  resolved: Resolved;
}

/** The value that the bot receives for an option. */
export function optionValue(setting: Setting, option: CommandOption, given: OptionValue): Value {
  const refuse = (wanted: string): never => {
    throw new CannotDo(`the option "${option.name}" takes ${wanted}`);
  };
  const isFile = typeof given === 'object' && 'bytes' in given;
  if (option.type === OptionType.Attachment) return isFile ? setting.resolved.upload(given) : refuse('a file');
  if (isFile) return refuse('no file');
  const typed = typedForm(given);
  if (option.choices?.length) {
    return (
      choiceFor(option.choices, typed)?.value ?? refuse(`one of ${quotedList(option.choices.map(({ name }) => name))}`)
    );
  }
  switch (option.type) {
    case OptionType.String: {
      const { min_length: min = 1, max_length: max = 6000 } = option;
      const length = lengthOf(typed);
      return length >= Math.max(min, 1) && length <= max
        ? typed
        : refuse(`${min || 1} to ${max} characters, not ${length}`);
    }
    case OptionType.Boolean:
      return /^(true|false)$/i.test(typed) ? typed.toLowerCase() === 'true' : refuse(`true or false, not "${typed}"`);
    case OptionType.Integer:
    case OptionType.Number:
      return numberFor(option, typed, refuse);
    default: {
      const [wanted, candidates] = entitiesFor(setting, option);
      const name = typed.replace(/^<[@#][!&]?(\d+)>$/, '$1').replace(/^[@#]/, '');
      const found = findNamed(candidates, (entity) => [entity.id, entity.name], name);
      return found
        ? setting.resolved.add(found.id)
        : refuse(`${wanted}: ${quotedList(candidates.map(({ name }) => name))}`);
    }
  }
}

export function typedForm(given: Exclude<OptionValue, Upload>): string {
  if (typeof given !== 'object') return String(given).trim();
  return 'userId' in given ? `<@${given.userId}>` : `<#${given.channelId}>`;
}

/** A choice by its value, or by its name in any language. */
function choiceFor(choices: Choice[], typed: string): Choice | undefined {
  const namesOf = (choice: Choice): string[] => [
    choice.name,
    ...Object.values(choice.name_localizations ?? {}),
    `${choice.value}`,
  ];
  return choices.find(({ value }) => String(value) === typed) ?? findNamed(choices, namesOf, typed);
}

function numberFor(option: CommandOption, typed: string, refuse: (wanted: string) => never): number {
  const value = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : Number.NaN;
  if (option.type === OptionType.Integer && !Number.isSafeInteger(value)) refuse(`a whole number, not "${typed}"`);
  if (!Number.isFinite(value)) refuse(`a number, not "${typed}"`);
  if (value < (option.min_value ?? value)) refuse(`${option.min_value} at least, not ${typed}`);
  if (value > (option.max_value ?? value)) refuse(`${option.max_value} at most, not ${typed}`);
  return value;
}

function entitiesFor({ world, channel }: Setting, option: CommandOption): [string, { id: string; name: string }[]] {
  const guild = world.guildOf(channel);
  const users = Object.values(world.data.users).filter(({ id }) => !guild || id in guild.members);
  const roles = guild?.roles ?? [];
  if (option.type === OptionType.User) return ['a user', users];
  if (option.type === OptionType.Role) return ['a role', roles];
  if (option.type === OptionType.Mentionable) return ['a user or a role', [...users, ...roles]];
  const { channel_types: types = [] } = option;
  return [
    'one of these channels',
    (guild ? world.channelsOf(guild) : []).filter(({ type }) => !types.length || types.includes(type)),
  ];
}
