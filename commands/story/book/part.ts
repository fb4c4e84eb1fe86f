/** Writes as much of a book as one upload holds, as a whole document. */
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { type Campaign, isGm } from '../../../src/campaign/campaign.ts';
import type { Scene } from '../../../src/campaign/scenes.ts';
import type { Context } from '../../kit/context.ts';
import type { Message } from '../../kit/message.ts';
import type { FORMATS } from '../controls.ts';
import { PART_LIMITS } from '../limits.ts';
import { StoryReader } from '../reader.ts';
import type { Cover, Format, Sources } from './format.ts';
import { HtmlFormat } from './html.ts';
import { type Bookmark, type Leaf, leavesOf } from './leaves.ts';
import { MarkdownFormat } from './markdown.ts';
import { datesIn, sourcesFor } from './sources.ts';

const LONGEST_FILE_NAME = 60;
/** In bytes: a cover is measured before its dates and its last line are known. */
const SPARE_FOR_COVER = 500;
const BEGINNING: Bookmark = { sceneId: 0, entry: 0, sideEntry: 0 };
const WRITERS = { html: HtmlFormat, markdown: MarkdownFormat } satisfies Record<
  string,
  new (
    sources: Sources,
  ) => Format
>;

export interface Order {
  format: (typeof FORMATS)[number];
  campaign: Campaign;
  /** All that the reader knows of, oldest first. */
  scenes: readonly Scene[];
  /** Without one, they are all wanted. */
  scene: Scene | undefined;
  /** The part's, from 1. */
  number: number;
  from?: Bookmark;
}

export interface Part {
  file: NonNullable<Message['file']>;
  next: Bookmark | undefined;
}

export async function writePart(context: Context, order: Order): Promise<Part> {
  const { campaign, scene, from = BEGINNING } = order;
  const reader = new StoryReader(context, campaign);
  const draft = new Draft(context, order, new WRITERS[order.format](sourcesFor(context, reader, order)));
  let entriesRead = 0;
  for await (const leaf of leavesOf(context, reader, { campaign, scenes: scene ? [scene] : order.scenes, from })) {
    if (entriesRead++ >= PART_LIMITS.entries || !(await draft.add(leaf))) return draft.finish(leaf.bookmark);
    await letOthersRun();
  }
  return draft.finish(undefined);
}

class Draft {
  readonly #listings: string[] = [];
  readonly #body: string[] = [];
  readonly #dates: Intl.DateTimeFormat;
  #bytes: number;
  /** The scene and the day that are being written. */
  #place?: { scene: Scene; day: string };
  #span?: [first: number, last: number];

  constructor(
    private readonly context: Context,
    private readonly order: Order,
    private readonly format: Format,
  ) {
    this.#dates = datesIn(context.words);
    this.#bytes = Buffer.byteLength(format.document(this.#cover(true), [], [])) + SPARE_FOR_COVER;
  }

  /** False if there is no room for it. A part takes its first leaf whatever the size, so that the book moves on. */
  async add(leaf: Leaf): Promise<boolean> {
    const { format } = this;
    const { scene, passages, remark, at } = leaf;
    if (passages.length === 0 && !remark) return true;
    const isNewScene = scene !== this.#place?.scene;
    const time = at ?? scene.openedAt;
    const day = this.#place && !isNewScene && at === undefined ? this.#place.day : this.#dates.format(time);
    const chapter = isNewScene && !this.order.scene ? this.#chapter(leaf, day) : undefined;

    const pieces = [chapter?.heading ?? (isNewScene || day === this.#place?.day ? '' : format.note(day))];
    for (const passage of passages) pieces.push(await format.passage(passage));
    if (remark) pieces.push(format.note(this.context.words.text(remark)));
    const text = pieces.join('');
    const bytes = this.#bytes + Buffer.byteLength(text) + Buffer.byteLength(chapter?.listing ?? '');
    if (bytes > PART_LIMITS.bytes && this.#body.length > 0) return false;

    if (chapter) this.#listings.push(chapter.listing);
    this.#body.push(text);
    this.#bytes = bytes;
    this.#place = { scene, day };
    if (isNewScene || at !== undefined) {
      const [first, last] = this.#span ?? [time, time];
      this.#span = [Math.min(first, time), Math.max(last, time)];
    }
    return true;
  }

  finish(next: Bookmark | undefined): Part {
    const cover = this.#cover(next !== undefined);
    const name = ['longtable', slugOf(cover.title), cover.isGms && 'gm', cover.part && `part-${this.order.number}`];
    const fileName = `${name.filter(Boolean).join('-')}.${this.format.extension}`;
    return { file: { fileName, bytes: Buffer.from(this.format.document(cover, this.#listings, this.#body)) }, next };
  }

  #chapter({ scene }: Leaf, date: string): ReturnType<Format['chapter']> {
    const { scenes, from } = this.order;
    const number = scenes.indexOf(scene) + 1;
    const isBegun = scene.id === from?.sceneId && (from.entry > scene.firstEntry || from.sideEntry > 0);
    const label = this.context.words.text(isBegun ? 'book-chapter.continued' : 'book-chapter', { number });
    return this.format.chapter({ number, label, title: scene.title, date });
  }

  #cover(goesOn: boolean): Cover {
    const { words, user } = this.context;
    const { campaign, scene, number } = this.order;
    const isGms = isGm(campaign, user.userId);
    const isOver = scene?.status === 'closed';
    return {
      title: scene?.title ?? campaign.name,
      series: scene && campaign.name,
      part: goesOn || number > 1 ? words.text('book-part', { number }) : undefined,
      dates: this.#span ? this.#dates.formatRange(...this.#span) : '',
      copy: words.text(isGms ? 'book-copy-gm' : 'book-copy-player', { name: user.name }),
      isGms,
      closing: goesOn
        ? words.text('book-goes-on', { number: number + 1 })
        : words.text(isOver ? 'book-end' : 'book-so-far', { date: this.#dates.format(this.context.now) }),
    };
  }
}

/** Letters and digits of ASCII alone, which every system and Discord itself leave as they are. */
function slugOf(title: string): string {
  const words = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().slice(0, LONGEST_FILE_NAME);
  return words.match(/[a-z0-9]+/g)?.join('-') ?? '';
}
