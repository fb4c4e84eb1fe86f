import type { Words } from '../../src/text/words.ts';
import type { Choice } from './message.ts';

export const MENU_SIZE = 25;
/** Leaves room for the two options that turn the page. */
const PAGE_SIZE = MENU_SIZE - 2;
const PAGE_MARK = '#page-';

/** One page of a list of any length, for a menu. A list that fits is left as it is. */
export function pageOf(options: Choice[], page: number, words: Words): Choice[] {
  if (options.length <= MENU_SIZE) return options;
  const pages = Math.ceil(options.length / PAGE_SIZE);
  const shown = Math.min(page, pages - 1);
  const turnTo = (target: number, text: string): Choice[] =>
    target >= 0 && target < pages
      ? [{ value: `${PAGE_MARK}${target}`, label: words.text(text, { page: target + 1, pages }) }]
      : [];
  return [
    ...turnTo(shown - 1, 'menu-previous-page'),
    ...options.slice(shown * PAGE_SIZE, (shown + 1) * PAGE_SIZE),
    ...turnTo(shown + 1, 'menu-next-page'),
  ];
}

/** The page that a pick asks for, unless it is a real choice. */
export function pageAskedBy(picked: string | undefined): number | undefined {
  return picked?.startsWith(PAGE_MARK) ? Number.parseInt(picked.slice(PAGE_MARK.length), 10) || 0 : undefined;
}

/** The page that holds the choice at this position. */
export function pageWith(position: number): number {
  return Math.floor(position / PAGE_SIZE);
}
