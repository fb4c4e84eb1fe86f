/** Buttons, menus and forms in Discord's own shapes. */
import {
  type APIActionRowComponent,
  type APIComponentInLabel,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  ButtonStyle,
  ChannelType,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { Button, Choice, Field, Form, Menu, Row } from '../../commands/kit/message.ts';
import { MENU_SIZE } from '../../commands/kit/paging.ts';
import { clip } from './clip.ts';

const LIMITS = { button: 80, option: 100, placeholder: 150, row: 5, title: 45, hint: 100, input: 4000 };

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function componentsOf(row: Row): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  const components = Array.isArray(row) ? row.map(buttonOf) : row.options.length > 0 ? [menuOf(row)] : [];
  return Array.from({ length: Math.ceil(components.length / LIMITS.row) }, (_, index) => ({
    type: ComponentType.ActionRow,
    components: components.slice(index * LIMITS.row, (index + 1) * LIMITS.row),
  }));
}

export function modalOf({ id, title, fields }: Form): APIModalInteractionResponseCallbackData {
  return {
    custom_id: id,
    title: clip(title, LIMITS.title),
    components: fields.map((field) => ({
      type: ComponentType.Label,
      label: clip(field.label, LIMITS.title),
      description: field.hint ? clip(field.hint, LIMITS.hint) : undefined,
      component: inputOf(field),
    })),
  };
}

export function suggestionsOf(choices: readonly Choice[]): { name: string; value: string }[] {
  return choices
    .filter(({ value }) => value.length <= LIMITS.option)
    .slice(0, MENU_SIZE)
    .map(({ label, value, description }) => ({
      name: clip(description ? `${label} · ${description}` : label, LIMITS.option),
      value,
    }));
}

function buttonOf({ id, label, style = 'secondary', disabled }: Button): APIComponentInMessageActionRow {
  return {
    type: ComponentType.Button,
    custom_id: id,
    label: clip(label, LIMITS.button),
    style: STYLES[style],
    disabled,
  };
}

function menuOf({ id, placeholder, options, most = 1 }: Menu): APIComponentInMessageActionRow {
  const common = { custom_id: id, placeholder: clip(placeholder, LIMITS.placeholder), max_values: most };
  if (options === 'users') return { ...common, type: ComponentType.UserSelect };
  if (options === 'channels')
    return { ...common, type: ComponentType.ChannelSelect, channel_types: [ChannelType.GuildText] };
  const max_values = Math.min(most, options.length);
  return { ...common, type: ComponentType.StringSelect, options: options.map(optionOf), max_values };
}

function optionOf({ label, value, description, selected }: Choice): APISelectMenuOption {
  return {
    value,
    label: clip(label, LIMITS.option),
    description: description ? clip(description, LIMITS.option) : undefined,
    default: selected,
  };
}

function inputOf(field: Field): APIComponentInLabel {
  const common = { custom_id: field.name, required: field.required ?? false };
  if (field.type === 'file') return { ...common, type: ComponentType.FileUpload };
  if (field.type === 'menu')
    return { ...common, type: ComponentType.StringSelect, options: field.options.map(optionOf) };
  return {
    ...common,
    type: ComponentType.TextInput,
    style: field.type === 'line' ? TextInputStyle.Short : TextInputStyle.Paragraph,
    // Never cut: what is sent back replaces what the user had.
    value: field.value || undefined,
    placeholder: field.example ? clip(field.example, LIMITS.hint) : undefined,
    max_length: Math.min(field.longest, LIMITS.input),
  };
}
