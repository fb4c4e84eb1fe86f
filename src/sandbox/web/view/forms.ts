// Commands and modals, which the page shows as the same kind of form.
import { ApplicationCommandType, ComponentType, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { languageOf, wordsIn } from '../../../text/words.ts';
import { type CommandOption, isSubcommand, nameIn } from '../../limits/commands.ts';
import { seeMenu } from '../../people/controls.ts';
import type { SeenModal } from '../../people/modals.ts';
import type { CommandView, Field, FieldKind, ModalView, Option, Screen } from '../protocol.ts';
import { richText } from './markdown.ts';
import { inSight, type Viewer } from './viewer.ts';

type Described = Omit<CommandOption, 'type'>;

const PICKERS = {
  [OptionType.User]: ComponentType.UserSelect,
  [OptionType.Role]: ComponentType.RoleSelect,
  [OptionType.Mentionable]: ComponentType.MentionableSelect,
  [OptionType.Channel]: ComponentType.ChannelSelect,
} as const;

export function modalView(viewer: Viewer, { title, notes, fields }: SeenModal): ModalView {
  return {
    title,
    notes: notes.flatMap((note) => richText(viewer, note)),
    fields: fields.map(({ customId, ...field }) => ({
      ...field,
      ...(field.kind === 'menu' && { options: inSight(viewer, field.options) }),
      id: customId,
    })),
  };
}

export function commandViews(viewer: Viewer): CommandView[] {
  return viewer.person
    .commands(viewer.channel)
    .filter(({ type }) => type === ApplicationCommandType.ChatInput)
    .flatMap((command) => leavesOf(viewer, command, []));
}

export function contextMenuViews({ person, channel }: Viewer): Screen['contextMenus'] {
  return person
    .commands(channel)
    .filter(({ type }) => type !== ApplicationCommandType.ChatInput)
    .map((command) => ({
      name: command.name,
      label: nameIn(command, person.user.locale),
      on: command.type === ApplicationCommandType.User ? 'user' : 'message',
    }));
}

/** Each subcommand is listed as a command of its own. */
function leavesOf(viewer: Viewer, command: Described, above: Described[]): CommandView[] {
  const { options = [] } = command;
  const path = [...above, command];
  if (options.some(isSubcommand)) return options.flatMap((option) => leavesOf(viewer, option, path));
  return [
    {
      name: path.map(({ name }) => name).join(' '),
      label: path.map((part) => nameIn(part, viewer.person.user.locale)).join(' '),
      description: descriptionOf(viewer, command),
      fields: options.map((option) => fieldOf(viewer, option)),
    },
  ];
}

function descriptionOf({ person }: Viewer, { description, description_localizations }: Described): string {
  return nameIn({ name: description, name_localizations: description_localizations }, person.user.locale);
}

function fieldOf(viewer: Viewer, option: CommandOption): Field {
  return {
    id: option.name,
    label: nameIn(option, viewer.person.user.locale),
    description: descriptionOf(viewer, option),
    required: option.required ?? false,
    ...kindOf(viewer, option),
  };
}

function kindOf(viewer: Viewer, option: CommandOption): FieldKind {
  const { world, person, channel } = viewer;
  const { type, choices, autocomplete: suggests, channel_types } = option;
  const { locale } = person.user;
  const oneOf = (options: Option[]): FieldKind => ({ kind: 'menu', options, placeholder: '', min: 0, max: 1 });
  if (choices?.length) return oneOf(choices.map((one) => ({ value: String(one.value), label: nameIn(one, locale) })));
  switch (type) {
    case OptionType.Attachment:
      return { kind: 'files', min: 1, max: 1 };
    case OptionType.Boolean: {
      const words = wordsIn(languageOf(locale));
      return oneOf(['true', 'false'].map((value) => ({ value, label: words.text(`sandbox-${value}`) })));
    }
    case OptionType.User:
    case OptionType.Role:
    case OptionType.Mentionable:
    case OptionType.Channel: {
      const select = { type: PICKERS[type], custom_id: option.name, min_values: 0, max_values: 1, channel_types };
      return oneOf(inSight(viewer, seeMenu(world, channel, select).options));
    }
    default: {
      const { min_length: min = 1, max_length: max = 6000, min_value: least, max_value: most } = option;
      const number = type === OptionType.String ? undefined : { whole: type === OptionType.Integer, least, most };
      return { kind: 'text', min, max, suggests, number };
    }
  }
}
