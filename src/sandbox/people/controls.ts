// Buttons and menus, as a person sees and uses them.
import { ComponentType } from 'discord.js';
import { type Button, flatten, type Layout, type Select } from '../limits/components.ts';
import type { Channel } from '../world/data.ts';
import type { World } from '../world/world.ts';
import { CannotDo, quotedList } from './cannot-do.ts';
import { findLabelled } from './matching.ts';

export interface MenuOption {
  label: string;
  value: string;
  description?: string | undefined;
  default?: boolean | undefined;
}

export interface SeenButton {
  kind: 'button';
  label: string;
  /** A link button has a `url` instead. */
  customId: string | undefined;
  url: string | undefined;
}

export interface SeenMenu {
  kind: 'menu';
  type: ComponentType;
  /** Its placeholder. */
  label: string;
  customId: string;
  /** A menu of users, roles or channels offers the server's, labelled `@ann` or `#duel`. */
  options: MenuOption[];
  min: number;
  max: number;
}

export type Control = SeenButton | SeenMenu;

/** The controls that can be used: disabled ones are left out. */
export function controlsOf(world: World, channel: Channel, layout: Layout): Control[] {
  return flatten(layout).flatMap((part): Control[] => {
    if (part.type === ComponentType.Button) return part.disabled ? [] : [seeButton(part)];
    return 'max_values' in part && !part.disabled ? [seeMenu(world, channel, part)] : [];
  });
}

function seeButton({ label, emoji, custom_id, url }: Button): SeenButton {
  return { kind: 'button', label: label ?? emoji?.name ?? '', customId: custom_id, url };
}

export function seeMenu(world: World, channel: Channel, select: Select): SeenMenu {
  const { type, placeholder = '', custom_id, min_values, max_values } = select;
  const options = optionsOf(world, channel, select);
  return { kind: 'menu', type, label: placeholder, customId: custom_id, options, min: min_values, max: max_values };
}

function optionsOf(world: World, channel: Channel, select: Select): MenuOption[] {
  if (select.type === ComponentType.StringSelect) return structuredClone(select.options);
  const guild = world.guildOf(channel);
  if (!guild) return [];
  const { channel_types: types = [], default_values: defaults = [] } = select;
  const [users, roles] = [world.peopleIn(guild), guild.roles.filter(({ id }) => id !== guild.id)];
  const offered = {
    [ComponentType.UserSelect]: users,
    [ComponentType.RoleSelect]: roles,
    [ComponentType.MentionableSelect]: [...users, ...roles],
    [ComponentType.ChannelSelect]: world.channelsOf(guild).filter(({ type }) => !types.length || types.includes(type)),
  }[select.type];
  const sign = select.type === ComponentType.ChannelSelect ? '#' : '@';
  return offered.map(({ id, name }) => ({
    label: sign + name,
    value: id,
    default: defaults.some((chosen) => chosen.id === id),
  }));
}

/** The values of the options that are wanted, each by its value or its label. */
export function chosenValues(
  { label, options, min, max }: Pick<SeenMenu, 'label' | 'options' | 'min' | 'max'>,
  wanted: readonly string[],
): string[] {
  const menu = label ? `the menu "${label}"` : 'the menu';
  const values = wanted.map((typed) => {
    const option = options.find(({ value }) => value === typed) ?? findLabelled(options, typed);
    if (!option)
      throw new CannotDo(`${menu} has no "${typed}"; it offers ${quotedList(options.map(({ label }) => label))}`);
    return option.value;
  });
  if (new Set(values).size < values.length) throw new CannotDo(`an option of ${menu} was picked twice`);
  if (values.length < min || values.length > max) {
    throw new CannotDo(`${menu} takes ${min === max ? min : `${min} to ${max}`}, and ${values.length} were picked`);
  }
  return values;
}
