/** The story as one page that needs nothing else. It has no script, and its policy lets it fetch nothing. */
import { createHash } from 'node:crypto';
import { claimedSize } from '../../../renderers/kit/image-headers.ts';
import { parseMarkdown } from '../../../src/text/markdown.ts';
import type { Markup } from '../../../src/text/markup.ts';
import type { Board, Passage, Speech } from '../passage.ts';
import type { Chapter, Cover, Format, Sources } from './format.ts';
import { escaped, htmlOf } from './html-prose.ts';
import { STYLE, VOICES } from './style.ts';

const STYLE_HASH = createHash('sha256').update(STYLE).digest('base64');
const POLICY = `default-src 'none'; img-src data:; style-src 'sha256-${STYLE_HASH}'; base-uri 'none'; form-action 'none'`;
/** The sign with which a line of ours begins in a chat. A page sets such lines apart by their type. A lock says more. */
const LEADING_SIGN = /^(\*\*#\d+\*\* )?(?!🔒)\p{Extended_Pictographic}\uFE0F? /u;

export class HtmlFormat implements Format {
  readonly extension = 'html';
  /** For each character who has spoken, the id of the element that holds their portrait, if they have one. */
  readonly #portraits = new Map<number, string | undefined>();
  readonly #speakers: string[] = [];

  constructor(private readonly sources: Sources) {}

  chapter({ number, label, title, date }: Chapter): { listing: string; heading: string } {
    const id = `chapter-${number}`;
    return {
      listing: `<li><a href="#${id}"><span>${number}</span><b>${escaped(title)}</b></a></li>\n`,
      heading: `<header class="chapter" id="${id}">${line('label', label)}<h2>${escaped(title)}</h2>${line('dates', date)}</header>\n`,
    };
  }

  note(text: string): string {
    return `${line('note', text)}\n`;
  }

  async passage(passage: Passage): Promise<string> {
    switch (passage.kind) {
      case 'speech':
        return this.#speech(passage);
      case 'aside':
      case 'move':
        return `<div class="aside${passage.kind === 'move' ? ' move' : ''}">${this.#ours(passage.text)}</div>\n`;
      case 'opening':
      case 'side-match':
        return `<h3>${escaped(passage.title)}</h3>\n`;
      case 'pause':
        return '<hr>\n';
      case 'board':
        return this.#board(passage);
    }
  }

  document(cover: Cover, listings: readonly string[], body: readonly string[]): string {
    const { words } = this.sources;
    const { title, series, part, dates, copy, isGms, closing } = cover;
    const contents = `<nav><h2 class="label">${escaped(words.text('book-contents'))}</h2>\n<ol>\n${listings.join('')}</ol></nav>`;
    return `<!doctype html>
<html lang="${words.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>${escaped([title, series, part].filter(Boolean).join(' · '))}</title>
<style>${STYLE}</style>
</head>
<body>
<header class="cover">${line('series', series)}<h1>${escaped(title)}</h1>${line('label', part)}${line('dates', dates)}
${line(isGms ? 'copy gm' : 'copy', copy)}</header>
${listings.length > 0 ? contents : ''}
<main>
${body.join('')}</main>
<footer>${line('dates', closing)}</footer>
</body>
</html>
`;
  }

  async #speech(speech: Speech): Promise<string> {
    const { words, language, nameOf } = this.sources;
    const { speaker, isNarration, whisper, text, url } = speech;
    const unread = escaped(words.text('story-unread'));
    const said =
      text === undefined
        ? `<p class="unread">${url ? `<a href="${escaped(url)}">${unread}</a>` : unread}</p>`
        : htmlOf(parseMarkdown(text, 'emphasis'), nameOf);
    const lang = language === words.language || text === undefined ? '' : ` lang="${language}"`;
    if (isNarration && !whisper) return `<div class="narration"${lang}>${said}</div>\n`;

    if (!this.#speakers.includes(speaker)) this.#speakers.push(speaker);
    const classes = `speech voice-${this.#speakers.indexOf(speaker) % VOICES}${whisper ? ' whisper' : ''}`;
    const name = `<p class="speaker"><b>${escaped(speaker)}</b>${whisper ? ` <i>${escaped(whisper)}</i>` : ''}</p>`;
    return `<div class="${classes}">${await this.#face(speech)}${name}<div class="said"${lang}>${said}</div></div>\n`;
  }

  /** A portrait is embedded where its character first speaks, and only pointed to after that. */
  async #face({ speaker, characterId }: Speech): Promise<string> {
    const face = (inside: string): string => `<svg class="face" viewBox="0 0 1 1" aria-hidden="true">${inside}</svg>`;
    if (characterId !== undefined && !this.#portraits.has(characterId)) {
      const jpeg = await this.sources.portraitOf(characterId);
      const id = `face-${this.#portraits.size}`;
      this.#portraits.set(characterId, jpeg && id);
      if (jpeg) return face(`<image id="${id}" width="1" height="1" href="${dataAddress('jpeg', jpeg)}"/>`);
    }
    const id = characterId !== undefined && this.#portraits.get(characterId);
    const [initial = '·'] = /[\p{L}\p{N}]/u.exec(speaker.toUpperCase()) ?? [];
    return id ? face(`<use href="#${id}"/>`) : `<span class="face" aria-hidden="true">${initial}</span>`;
  }

  async #board({ picture, caption }: Board): Promise<string> {
    const drawing = picture();
    const png = await drawing.png();
    const size = claimedSize(png);
    const measures = size ? ` width="${size.width}" height="${size.height}"` : '';
    const image = `<img src="${dataAddress('png', png)}" alt="${escaped(drawing.alt)}"${measures}>`;
    return `<figure>${image}<figcaption>${this.#ours(caption)}</figcaption></figure>\n`;
  }

  #ours({ source }: Markup): string {
    return htmlOf(parseMarkdown(source.replace(LEADING_SIGN, '$1')), this.sources.nameOf);
  }
}

function line(classes: string, text: string | undefined): string {
  return text ? `<p class="${classes}">${escaped(text)}</p>` : '';
}

function dataAddress(type: 'jpeg' | 'png', bytes: Buffer): string {
  return `data:image/${type};base64,${bytes.toString('base64')}`;
}
