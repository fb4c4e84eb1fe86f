/** A writer's own markdown, made safe to post. */
import { literal, Markup } from '../../src/text/markup.ts';

/** The bot's rolls begin with their number, as in `**#12**`. */
const LIKE_A_ROLL = /^[^\p{L}\p{N}]*[#＃][^\p{L}\p{N}]*\p{N}/u;
const HEADING_OR_SMALL_PRINT = /^([\s>*\d.-]*)#(?=#{0,2}\s)/;
const QUOTE_OR_BULLET = /^((?:>>> |> )?\s*(?:[-*] |\d+\. )?)(.*?)\s*$/s;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/**
 * Keeps emphasis, quotes and lists. Headings, small print, masked links and lines like a roll's are shown as typed.
 * No rule looks at what surrounds a line, so none can be got round by a code span that Discord reads differently.
 */
export function prose(text: string): Markup {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) =>
      LIKE_A_ROLL.test(line.replace(INVISIBLE, ''))
        ? literal(line).source
        : line.replace(HEADING_OR_SMALL_PRINT, '$1\\#'),
    );
  return new Markup(lines.join('\n').replaceAll('](', ']\\('));
}

/** Line by line, since a strike does not reach across a quote or a list. */
export function struck({ source }: Markup): Markup {
  const lines = source
    .replaceAll('~~', '')
    .split('\n')
    .map((line) => line.replace(QUOTE_OR_BULLET, (_, start, rest) => (rest ? `${start}~~${rest}~~` : line)));
  return new Markup(lines.join('\n'));
}

/** Sets all of it apart from what the bot says itself. Discord has no quotes within quotes. */
export function setApart({ source }: Markup): Markup {
  return new Markup(source.replace(/^(?:>>> |> )?/gm, '> '));
}
