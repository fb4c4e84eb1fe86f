import { ButtonStyle, ComponentType } from 'discord.js';
import { z } from 'zod';
import { invalid } from './errors.ts';
import { areDistinct, snowflake, text, whole } from './fields.ts';

export const componentId = z.int().min(0).optional();
export const customId = text(1, 100);

// Built at run time because the compiler's target predates the `v` flag, which Node 20 has.
const EMOJI_PATTERN = String.raw`^\p{RGI_Emoji}$`;
const EMOJI = new RegExp(EMOJI_PATTERN, 'v');
const emoji = z
  .object({ id: snowflake.optional(), name: z.string().optional() })
  .refine(({ id, name = '' }) => id || EMOJI.test(name) || EMOJI.test(`${name}\uFE0F`), 'is not an emoji');

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    id: componentId,
    style: whole(ButtonStyle.Primary, ButtonStyle.Link),
    label: text(1, 80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: text(1, 512)
      .regex(/^(https?|discord):\/\//, 'must be an http, https or discord address')
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label || emoji, 'a button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'a link button has a url and no custom_id, and any other button the reverse',
  );

export const menuOption = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const menu = z
  .object({
    id: componentId,
    custom_id: customId,
    placeholder: text(0, 150).optional(),
    min_values: whole(0, 25).default(1),
    max_values: whole(1, 25).default(1),
    required: z.boolean().optional(),
    disabled: z.boolean().optional(),
  })
  .refine((menu) => menu.min_values <= menu.max_values, 'min_values must not exceed max_values');

export const stringSelect = menu
  .safeExtend({ type: z.literal(ComponentType.StringSelect), options: z.array(menuOption).min(1).max(25) })
  .refine(({ options }) => areDistinct(options.map(({ value }) => value)), 'option values must be distinct')
  .refine((menu) => menu.max_values <= menu.options.length, 'max_values must not exceed the number of options')
  .refine(
    (menu) => menu.options.filter((option) => option.default).length <= menu.max_values,
    'more options are chosen by default than max_values allows',
  );

export const entitySelect = menu.safeExtend({
  type: z.literal([
    ComponentType.UserSelect,
    ComponentType.RoleSelect,
    ComponentType.MentionableSelect,
    ComponentType.ChannelSelect,
  ]),
  channel_types: z.array(z.int()).optional(),
  default_values: z
    .array(z.object({ id: snowflake, type: z.string() }))
    .max(25)
    .optional(),
});

const row = z
  .object({
    type: z.literal(ComponentType.ActionRow),
    id: componentId,
    components: z
      .array(z.discriminatedUnion('type', [button, stringSelect, entitySelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'a select must be alone in its row',
  );

export const mediaUrl = text(1, 2048).regex(/^(https?|attachment):\/\//, 'must be an http or attachment address');
const picture = z.object({
  media: z.object({ url: mediaUrl }),
  description: text(0, 1024).optional(),
  spoiler: z.boolean().optional(),
});

export const textDisplay = z.object({
  type: z.literal(ComponentType.TextDisplay),
  id: componentId,
  content: text(1, 4000),
});
const thumbnail = picture.extend({ type: z.literal(ComponentType.Thumbnail), id: componentId });
const section = z.object({
  type: z.literal(ComponentType.Section),
  id: componentId,
  components: z.array(textDisplay).min(1).max(3),
  accessory: z.discriminatedUnion('type', [button, thumbnail]),
});
const gallery = z.object({
  type: z.literal(ComponentType.MediaGallery),
  id: componentId,
  items: z.array(picture).min(1).max(10),
});
const file = z.object({
  type: z.literal(ComponentType.File),
  id: componentId,
  file: z.object({ url: z.string().startsWith('attachment://') }),
  spoiler: z.boolean().optional(),
});
const separator = z.object({
  type: z.literal(ComponentType.Separator),
  id: componentId,
  divider: z.boolean().optional(),
  spacing: whole(1, 2).optional(),
});
const block = z.discriminatedUnion('type', [row, textDisplay, section, gallery, file, separator]);
const container = z.object({
  type: z.literal(ComponentType.Container),
  id: componentId,
  components: z.array(block).min(1),
  accent_color: whole(0, 0xffffff).optional(),
  spoiler: z.boolean().optional(),
});

export const layoutSchema = z.array(z.discriminatedUnion('type', [block, container]));

export type Layout = z.infer<typeof layoutSchema>;
export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof stringSelect | typeof entitySelect>;
export type Component = Layout[number] | Button | Select | z.infer<typeof thumbnail>;

/** Every component, nested ones included, in reading order. */
export function flatten(components: readonly Component[]): Component[] {
  return components.flatMap((component) => [
    component,
    ...('components' in component ? flatten(component.components) : []),
    ...('accessory' in component ? [component.accessory] : []),
  ]);
}

export function displayedTexts(layout: Layout): string[] {
  return flatten(layout).flatMap((part) => (part.type === ComponentType.TextDisplay ? [part.content] : []));
}

/** Checks that ids and custom ids are unique, and numbers the components that have no id, as Discord does. */
export function identify(components: readonly { id?: number | undefined; custom_id?: string | undefined }[]): void {
  if (!areDistinct(components.flatMap(({ custom_id }) => custom_id ?? []))) {
    throw invalid('components', 'each custom_id may be used once');
  }
  const taken = components.flatMap(({ id }) => id || []);
  if (!areDistinct(taken)) throw invalid('components', 'each id may be used once');
  let next = 1;
  for (const component of components) {
    while (taken.includes(next)) next++;
    component.id ||= next++;
  }
}
