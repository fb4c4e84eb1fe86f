/**
 * Text that is ready for a Discord message. Messages accept nothing else, so a user's words can only get into one
 * by way of `literal`, which escapes them.
 */
export class Markup {
  /** Only for text that we wrote ourselves, or that was already `Markup`. */
  constructor(readonly source: string) {}
}

const INLINE_SYNTAX = /[\\*_~|`[\]<]|:(?=\/\/)/g;
const BLOCK_SYNTAX = /^(\s*)([#>-])/gm;
const LIST_NUMBER = /^(\s*\d+)\.(?=\s|$)/gm;

/** Text that Discord will show exactly as it is given. */
export function literal(text: string): Markup {
  return new Markup(text.replace(INLINE_SYNTAX, '\\$&').replace(BLOCK_SYNTAX, '$1\\$2').replace(LIST_NUMBER, '$1\\.'));
}

/** A template whose fixed parts are markdown, and whose strings are escaped. */
export function md(parts: TemplateStringsArray, ...values: (Markup | string | number)[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...values.map(sourceOf)));
}

export function joined(parts: readonly Markup[], separator: string): Markup {
  return new Markup(parts.map(({ source }) => source).join(separator));
}

/** Plain text, without the parts that are missing. */
export function dotted(parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** A user's prose, set apart as a quotation. */
export function quote(text: string): Markup {
  return new Markup(literal(text).source.replace(/^/gm, '> '));
}

/** Small print and quotations are marked at the start of a row, so each row is struck by itself. */
export function struck({ source }: Markup): Markup {
  return new Markup(source.replace(/^(-# |> )?(.*)$/gm, (row, mark = '', text) => (text ? `${mark}~~${text}~~` : row)));
}

/** Our own markup without its emphasis and escapes, for a label. */
export function plainText({ source }: Markup): string {
  return source.replace(/\\(.)|\*\*|~~|^-# /gm, '$1');
}

/** Shows a user's name. It notifies them only if the message also lists them in `pings`. */
export function userMention(userId: string): Markup {
  return new Markup(`<@${userId}>`);
}

export function channelMention(channelId: string): Markup {
  return new Markup(`<#${channelId}>`);
}

/** Discord shows it as the channel's name. Without a message, it leads to the channel. */
export function messageLink(serverId: string, channelId: string, messageId?: string): Markup {
  return messageId
    ? new Markup(`https://discord.com/channels/${serverId}/${channelId}/${messageId}`)
    : channelMention(channelId);
}

/** Each reader sees it in their own language, as "3 hours ago" or "in 2 days". */
export function relativeTime(time: number): Markup {
  return new Markup(`<t:${Math.floor(time / 1000)}:R>`);
}

function sourceOf(value: Markup | string | number): string {
  if (typeof value === 'number') return String(value);
  return (value instanceof Markup ? value : literal(value)).source;
}
