import type { Language } from '../../../src/engine/names.ts';
import type { Reference } from '../../../src/text/prose.ts';
import type { Words } from '../../../src/text/words.ts';
import type { Passage } from '../passage.ts';

/** Writes one document, piece by piece. Every string that it is given is plain text. */
export interface Format {
  extension: string;
  /** A chapter's line in the contents, and its heading. */
  chapter(chapter: Chapter): { listing: string; heading: string };
  /** A date, or a remark of our own. */
  note(text: string): string;
  passage(passage: Passage): Promise<string>;
  document(cover: Cover, listings: readonly string[], body: readonly string[]): string;
}

/** What a format draws on. */
export interface Sources {
  words: Words;
  /** That of the campaign, and so of its posts. */
  language: Language;
  nameOf(reference: Reference): string;
  portraitOf(characterId: number): Promise<Buffer | undefined>;
}

export interface Cover {
  title: string;
  /** The campaign's name, above a scene's title. */
  series: string | undefined;
  /** Which part it is, if there are several. */
  part: string | undefined;
  dates: string;
  /** Whose copy it is. */
  copy: string;
  isGms: boolean;
  closing: string;
}

export interface Chapter {
  number: number;
  /** Such as "Chapter 3, continued". */
  label: string;
  title: string;
  date: string;
}
