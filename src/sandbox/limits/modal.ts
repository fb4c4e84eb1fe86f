import { ComponentType } from 'discord.js';
import { z } from 'zod';
import { componentId, customId, entitySelect, identify, menuOption, stringSelect, textDisplay } from './components.ts';
import { invalid } from './errors.ts';
import { lengthOf, parseBody, text, whole } from './fields.ts';

const input = z.object({ id: componentId, custom_id: customId, required: z.boolean().optional() });

const textInput = input
  .extend({
    type: z.literal(ComponentType.TextInput),
    style: whole(1, 2),
    label: text(1, 45).optional(),
    min_length: whole(0, 4000).default(0),
    max_length: whole(1, 4000).default(4000),
    value: text(0, 4000).optional(),
    placeholder: text(0, 100).optional(),
  })
  .refine((input) => input.min_length <= input.max_length, 'min_length must not exceed max_length')
  .refine((input) => lengthOf(input.value ?? '') <= input.max_length, 'the value is longer than max_length');

const fileUpload = input
  .extend({
    type: z.literal(ComponentType.FileUpload),
    min_values: whole(0, 10).default(1),
    max_values: whole(1, 10).default(1),
  })
  .refine((upload) => upload.min_values <= upload.max_values, 'min_values must not exceed max_values');

const radioGroup = input.extend({
  type: z.literal(ComponentType.RadioGroup),
  options: z.array(menuOption).min(2).max(10),
});
const checkboxGroup = input.extend({
  type: z.literal(ComponentType.CheckboxGroup),
  options: z.array(menuOption).min(1).max(10),
  min_values: whole(0, 10).default(1),
  max_values: whole(1, 10).optional(),
});
const checkbox = input.extend({ type: z.literal(ComponentType.Checkbox), default: z.boolean().optional() });

const label = z.object({
  type: z.literal(ComponentType.Label),
  id: componentId,
  label: text(1, 45),
  description: text(0, 100).optional(),
  component: z
    .discriminatedUnion('type', [
      textInput,
      stringSelect,
      entitySelect,
      fileUpload,
      radioGroup,
      checkboxGroup,
      checkbox,
    ])
    .refine((input) => !('label' in input), 'an input inside a label has no label of its own'),
});

const row = z.object({
  type: z.literal(ComponentType.ActionRow),
  id: componentId,
  components: z.tuple([textInput.refine(({ label }) => label, 'a text input in a row needs a label')]),
});

const modalSchema = z.object({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion('type', [label, row, textDisplay]))
    .min(1)
    .max(5),
});

export type Modal = z.infer<typeof modalSchema>;
export type ModalPart = Modal['components'][number];
export type ModalInput = z.infer<typeof label>['component'];

export function inputOf(part: ModalPart): ModalInput | undefined {
  if (part.type === ComponentType.Label) return part.component;
  return part.type === ComponentType.ActionRow ? part.components[0] : undefined;
}

export function parseModal(body: unknown): Modal {
  const modal = parseBody(modalSchema, body);
  const inputs = modal.components.flatMap((part) => inputOf(part) ?? []);
  if (inputs.some((input) => 'disabled' in input && input.disabled)) {
    throw invalid('components', 'a modal cannot hold a disabled component');
  }
  identify([...modal.components, ...inputs]);
  return modal;
}
