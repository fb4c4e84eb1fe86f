/** Turns a message into what Discord takes. Sizes and mentions are enforced here, for everything that is sent. */
import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  ButtonStyle,
  ComponentType,
  type RawFile,
  type RESTPatchAPIChannelMessageJSONBody,
} from 'discord.js';
import type { Button, Choice, Menu, Message, Row } from '../../commands/kit/message.ts';
import { MENU_SIZE } from '../../commands/kit/paging.ts';

const LIMITS = { content: 2000, embed: 4096, alt: 1024, button: 80, option: 100, placeholder: 150, row: 5 };

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export interface Payload {
  /** Every field is set, so that an edit leaves nothing of the message that it replaces. */
  body: RESTPatchAPIChannelMessageJSONBody;
  files: RawFile[];
}

export async function payloadOf({ lines, pings = [], picture, rows = [] }: Message): Promise<Payload> {
  return {
    body: {
      ...textOf(lines.map(({ source }) => source).join('\n')),
      components: rows.flatMap(componentsOf),
      attachments: picture ? [{ id: '0', filename: picture.fileName, description: clip(picture.alt, LIMITS.alt) }] : [],
      allowed_mentions: { parse: [], users: [...new Set(pings)] },
    },
    files: picture ? [{ name: picture.fileName, data: await picture.png(), contentType: 'image/png' }] : [],
  };
}

export function suggestionsOf(choices: readonly Choice[]): { name: string; value: string }[] {
  return choices.slice(0, MENU_SIZE).map(({ label, value, description }) => ({
    name: clip(description ? `${label} · ${description}` : label, LIMITS.option),
    value,
  }));
}

/** Text that is too long for a message goes on in an embed. The first line stays out of it, since it may ping. */
function textOf(text: string): Pick<RESTPatchAPIChannelMessageJSONBody, 'content' | 'embeds'> {
  if (text.length <= LIMITS.content) return { content: text, embeds: [] };
  const [first = '', ...rest] = text.split('\n');
  const description = clip(rest.join('\n').trim(), LIMITS.embed);
  return { content: clip(first, LIMITS.content), embeds: description ? [{ description }] : [] };
}

function componentsOf(row: Row): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  const components = Array.isArray(row) ? row.map(buttonOf) : row.options.length > 0 ? [menuOf(row)] : [];
  return Array.from({ length: Math.ceil(components.length / LIMITS.row) }, (_, index) => ({
    type: ComponentType.ActionRow,
    components: components.slice(index * LIMITS.row, (index + 1) * LIMITS.row),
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

function menuOf({ id, placeholder, options }: Menu): APIComponentInMessageActionRow {
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder: clip(placeholder, LIMITS.placeholder),
    options: options.map(({ label, value, description }) => ({
      value,
      label: clip(label, LIMITS.option),
      description: description ? clip(description, LIMITS.option) : undefined,
    })),
  };
}

/** Never cuts a character in two, nor parts an escape from what it escapes. */
function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/(\\+|[\uD800-\uDBFF])$/, '')}…`;
}
