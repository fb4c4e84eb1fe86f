/** Pieces of alt text. */
import type { Words } from '../../src/text/words.ts';

/** A titled list, with as many of its items as `longest` characters hold, and a count of the rest. None if empty. */
export function listSentence(words: Words, id: string, items: readonly string[], longest = Infinity): string[] {
  if (items.length === 0) return [];
  const title = words.text(`systotem-picture-${id}`);
  const sentence = (shown: number): string => {
    const rest = shown < items.length ? [words.text('systotem-picture-more', { count: items.length - shown })] : [];
    return words.text('systotem-picture-alt-list', { title, items: [...items.slice(0, shown), ...rest].join(', ') });
  };
  let shown = items.length;
  while (shown > 1 && sentence(shown).length > longest) shown--;
  return [sentence(shown)];
}

/** "Life 14 of 24" */
export function shareText(words: Words, id: string, { left, most }: { left: number; most: number }): string {
  return words.text('systotem-picture-alt-share', { label: words.text(id), left, most });
}
