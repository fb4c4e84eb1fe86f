/** The story as CommonMark. It holds no HTML and no picture. */
import { parseMarkdown } from '../../../src/text/markdown.ts';
import { joined } from '../../../src/text/markup.ts';
import type { Syntax } from '../../../src/text/prose.ts';
import type { Passage, Speech } from '../passage.ts';
import { type Dialect, quoted, writeBlocks } from '../write-markdown.ts';
import type { Chapter, Cover, Format, Sources } from './format.ts';

const INLINE_SYNTAX = /[\\`*_~[\]<>#|&$]/g;
const BLOCK_SYNTAX = /^([ \t]*\d*)([-+=]|(?<=\d)[.)](?=\s|$))/gm;

export class MarkdownFormat implements Format {
  readonly extension = 'md';
  readonly #dialect: Dialect;

  constructor(private readonly sources: Sources) {
    this.#dialect = {
      text: escaped,
      address: escaped,
      reference: (reference) => oneLine(sources.nameOf(reference)),
      marks: { strong: '**', em: '*', u: '_', s: '~~', spoiler: '||' },
      gap: '\n\n',
    };
  }

  chapter({ label, title, date }: Chapter): { listing: string; heading: string } {
    const name = oneLine(`${label} · ${title}`);
    return { listing: `- ${name}\n`, heading: `## ${name}\n\n${this.note(date)}` };
  }

  note(text: string): string {
    return `*${oneLine(text)}*\n\n`;
  }

  async passage(passage: Passage): Promise<string> {
    switch (passage.kind) {
      case 'speech':
        return this.#speech(passage);
      case 'aside':
      case 'move':
        return `${quoted(this.#prose(passage.text.source))}\n\n`;
      case 'opening':
      case 'side-match':
        return `### ${oneLine(passage.title)}\n\n`;
      case 'pause':
        return '';
      case 'board':
        return `${this.#prose(joined([passage.caption, ...passage.inWords()], '\n').source)}\n\n`;
    }
  }

  document(cover: Cover, listings: readonly string[], body: readonly string[]): string {
    const { title, series, part, dates, copy, closing } = cover;
    const contents = `## ${this.sources.words.text('book-contents')}\n\n${listings.join('')}\n`;
    const details = [series, part, dates].filter(Boolean).join(' · ');
    return [
      `# ${oneLine(title)}\n\n${details && `${oneLine(details)}\n\n`}${this.note(copy)}`,
      listings.length > 0 ? contents : '',
      body.join(''),
      `---\n\n*${oneLine(closing)}*\n`,
    ].join('');
  }

  #speech({ speaker, isNarration, whisper, text, url }: Speech): string {
    const unread = `*${oneLine(this.sources.words.text('story-unread'))}*`;
    const said = text === undefined ? (url ? `[${unread}](${url})` : unread) : this.#prose(text, 'emphasis');
    if (isNarration && !whisper) return `${said}\n\n`;
    return `**${oneLine(speaker)}**${whisper ? ` · *${oneLine(whisper)}*` : ''}  \n${said}\n\n`;
  }

  /** An indent would start a block of code, and a line needs two spaces after it to be kept apart from the next. */
  #prose(markdown: string, syntax?: Syntax): string {
    return writeBlocks(parseMarkdown(markdown, syntax), this.#dialect)
      .replace(/^(> )?[ \t]+/gm, '$1')
      .replace(/(?<=[^\n])\n(?!\n)/g, '  \n');
  }
}

function escaped(text: string): string {
  return text.replace(INLINE_SYNTAX, '\\$&').replace(BLOCK_SYNTAX, '$1\\$2');
}

function oneLine(text: string): string {
  return escaped(text.replace(/\s+/g, ' ').trim());
}
