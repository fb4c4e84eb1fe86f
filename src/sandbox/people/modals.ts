import { ComponentType, TextInputStyle } from 'discord.js';
import { lengthOf } from '../limits/fields.ts';
import { inputOf, type Modal, type ModalInput, type ModalPart } from '../limits/modal.ts';
import type { Channel } from '../world/data.ts';
import type { Upload } from '../world/files.ts';
import type { World } from '../world/world.ts';
import { CannotDo, quotedList } from './cannot-do.ts';
import { chosenValues, type MenuOption, seeMenu } from './controls.ts';
import { findLabelled } from './matching.ts';
import type { Resolved } from './resolved.ts';
import { type Seen, seenAlone } from './seen.ts';
import { withNames } from './text.ts';

type FieldKind =
  | { kind: 'text'; value: string; placeholder: string; long: boolean; min: number; max: number }
  | { kind: 'menu'; options: MenuOption[]; placeholder: string; min: number; max: number }
  | { kind: 'files'; min: number; max: number }
  | { kind: 'checkbox'; value: boolean };

/** `min` and `max` count a text's characters, a menu's picks or an upload's files. */
export type Field = FieldKind & { customId: string; label: string; description: string; required: boolean };

export interface SeenModal extends Seen {
  title: string;
  /** The markdown of its text displays. */
  notes: string[];
  fields: Field[];
}

type Entry = string | boolean | Upload;
/** By each field's custom id or label. A field left out keeps what the modal opened with. */
export type Entries = Record<string, Entry | readonly Entry[]>;

export function seeModal(world: World, channel: Channel, userId: string, modal: Modal): SeenModal {
  const fields = modal.components.flatMap((part) => fieldOf(world, channel, part) ?? []);
  const notes = modal.components.flatMap((part) => ('content' in part ? withNames(world, channel, part.content) : []));
  const texts = fields.flatMap((field) => [
    field.label,
    field.description,
    (field.kind === 'text' && field.value) || ('placeholder' in field && field.placeholder),
  ]);
  const text = [modal.title, ...notes, ...texts].filter(Boolean).join('\n');
  return { ...seenAlone(world, channel, userId, text), title: modal.title, notes, fields };
}

function fieldOf(world: World, channel: Channel, part: ModalPart): Field | undefined {
  const input = inputOf(part);
  if (!input) return undefined;
  const { label = '', description = '' }: { type: number; label?: string; description?: string } =
    'label' in part ? part : input;
  const required = input.required ?? input.type !== ComponentType.Checkbox;
  return { customId: input.custom_id, label, description, required, ...kindOf(world, channel, input) };
}

function kindOf(world: World, channel: Channel, input: ModalInput): FieldKind {
  switch (input.type) {
    case ComponentType.TextInput: {
      const { value = '', placeholder = '', style, min_length: min, max_length: max } = input;
      return { kind: 'text', value, placeholder, long: style === TextInputStyle.Paragraph, min, max };
    }
    case ComponentType.FileUpload:
      return { kind: 'files', min: input.min_values, max: input.max_values };
    case ComponentType.Checkbox:
      return { kind: 'checkbox', value: input.default ?? false };
    case ComponentType.RadioGroup:
      return { kind: 'menu', options: input.options, placeholder: '', min: 1, max: 1 };
    case ComponentType.CheckboxGroup: {
      const { options, min_values: min, max_values: max = options.length } = input;
      return { kind: 'menu', options, placeholder: '', min, max };
    }
    default: {
      const { options, label: placeholder, min, max } = seeMenu(world, channel, input);
      return { kind: 'menu', options, placeholder, min, max };
    }
  }
}

/** The `components` of the modal's submission, checked as the client would before it lets them go. */
export function submission(modal: Modal, fields: Field[], entries: Entries, resolved: Resolved): object[] {
  const given = new Map<Field, Entry[]>();
  for (const [name, entry] of Object.entries(entries)) {
    const field = fields.find(({ customId }) => customId === name) ?? findLabelled(fields, name);
    if (!field)
      throw new CannotDo(`the modal has no field "${name}"; it has ${quotedList(fields.map(({ label }) => label))}`);
    given.set(field, [...(given.get(field) ?? []), ...[entry].flat()]);
  }
  return modal.components.map((part) => {
    const input = inputOf(part);
    const field = fields.find(({ customId }) => customId === input?.custom_id);
    const outer = { type: part.type, id: part.id };
    if (!input || !field) return outer;
    const component = {
      type: input.type,
      id: input.id,
      custom_id: input.custom_id,
      ...answerTo(field, input, given.get(field), resolved),
    };
    return part.type === ComponentType.ActionRow ? { ...outer, components: [component] } : { ...outer, component };
  });
}

function answerTo(field: Field, input: ModalInput, entries: Entry[] | undefined, resolved: Resolved): object {
  if (field.kind === 'files') return { values: filesFor(field, entries ?? []).map((file) => resolved.upload(file)) };
  if (entries?.some((entry) => typeof entry === 'object')) throw new CannotDo(`"${field.label}" does not take a file`);
  const typed = entries?.map(String);
  if (field.kind === 'menu') {
    const wanted = typed?.filter(Boolean) ?? field.options.filter((option) => option.default).map(({ value }) => value);
    const values = isLeftEmpty(field, wanted.length) ? [] : chosenValues(field, wanted);
    if (input.type === ComponentType.RadioGroup) return { value: values[0] ?? null };
    return { values: 'options' in input ? values : values.map((id) => resolved.add(id)) };
  }
  if (typed && typed.length > 1) throw new CannotDo(`"${field.label}" is given twice`);
  if (field.kind === 'text') return { value: textFor(field, typed?.[0] ?? field.value) };
  const value = (typed?.[0] ?? String(field.value)).toLowerCase();
  if (value !== 'true' && value !== 'false') throw new CannotDo(`"${field.label}" takes true or false`);
  return { value: value === 'true' };
}

function isLeftEmpty(field: Field, count: number): boolean {
  if (count === 0 && field.required) throw new CannotDo(`"${field.label}" must be filled in`);
  return count === 0;
}

function checkCount(field: Field & { min: number; max: number }, count: number, unit: string): void {
  if (isLeftEmpty(field, count) || (count >= field.min && count <= field.max)) return;
  throw new CannotDo(`"${field.label}" takes ${field.min} to ${field.max} ${unit}, not ${count}`);
}

function textFor(field: Field & { kind: 'text' }, value: string): string {
  checkCount(field, lengthOf(value), 'characters');
  if (!field.long && value.includes('\n')) throw new CannotDo(`"${field.label}" takes a single line`);
  return value;
}

function filesFor(field: Field & { kind: 'files' }, entries: Entry[]): Upload[] {
  const files = entries.filter((entry) => typeof entry === 'object');
  if (files.length < entries.length) throw new CannotDo(`"${field.label}" takes a file`);
  checkCount(field, files.length, 'files');
  return files;
}
