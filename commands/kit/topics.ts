/** Pages of text with a menu between them: what `/help` and `/rules` have in common. */
import { fold, LANGUAGES } from '../../src/engine/names.ts';
import type { Shelf } from '../../src/packs/section.ts';
import { Markup, md } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import type { Choice, Menu } from './message.ts';

export interface Topic {
  id: string;
  /** A Fluent message: its value is the page, and `.title` its title. */
  text: string;
  /** Lines to follow the text, made from the data so that they cannot fall out of date. */
  more?(words: Words): Markup[];
  /** In `/rules`, further lines that depend on the packs of the channel's campaign. */
  fromShelf?(shelf: Shelf, words: Words): Promise<Markup[]>;
}

/** The topics whose title, in any language, holds what was typed. An exact match stands alone. */
export function topicsLike(topics: readonly Topic[], typed = ''): Topic[] {
  const wanted = fold(typed);
  const namesOf = ({ id, text }: Topic): string[] => [
    id,
    ...LANGUAGES.map((language) => fold(wordsIn(language).text(`${text}.title`))),
  ];
  const exact = topics.find((topic) => namesOf(topic).includes(wanted));
  return exact ? [exact] : topics.filter((topic) => namesOf(topic).some((name) => name.includes(wanted)));
}

export function topicChoices(topics: readonly Topic[], words: Words): Choice[] {
  return topics.map(({ id, text }) => ({ value: id, label: words.text(`${text}.title`) }));
}

export function topicMenu(id: string, topics: readonly Topic[], words: Words): Menu {
  return { id, placeholder: words.text('topic-menu'), options: topicChoices(topics, words) };
}

/** The page that was asked for, or a line that says there is none. */
export function topicLines(topics: readonly Topic[], typed: string, words: Words): Markup[] {
  const [topic] = topicsLike(topics, typed);
  if (!topic) return [words.markup('topic-unknown', { typed })];
  return [
    md`### ${words.text(`${topic.text}.title`)}`,
    spaced(words.markup(topic.text)),
    ...(topic.more?.(words) ?? []),
  ];
}

/** Each line of a page is a paragraph or an item of a list. Paragraphs are set apart, as a phone wraps them all. */
function spaced({ source }: Markup): Markup {
  return new Markup(source.replace(/\n+(?!- )/g, '\n\n'));
}
