/** Passages as rows of a Discord message. Each row stands by itself, so a page can end after any of them. */
import { messageShowing } from '../../src/table/posted.ts';
import { parseInline } from '../../src/text/inline-markdown.ts';
import { parseMarkdown } from '../../src/text/markdown.ts';
import { channelMention, joined, literal, Markup, md, messageLink, relativeTime } from '../../src/text/markup.ts';
import type { Prose, Reference } from '../../src/text/prose.ts';
import type { Words } from '../../src/text/words.ts';
import type { Context } from '../kit/context.ts';
import type { Passage, Speech, Step, Stretch } from './passage.ts';
import { type Dialect, isTagged, quoted, writeBlocks, writeInline } from './write-markdown.ts';

const LONGEST_ROW = 700;
const LONGEST_ADDRESS = 300;
const ROW_MARK = /^(?:> |-# |- )?/;

const DISCORD: Dialect = {
  text: (text) => literal(text).source,
  address: (url) =>
    /^https?:\/\/[^\s<>]+$/.test(url) && url.length <= LONGEST_ADDRESS ? `<${url}>` : literal(url).source,
  reference: referenceSource,
  marks: { strong: '**', em: '*', u: '__', s: '~~', spoiler: '||' },
  gap: '\n',
};

export async function rowsOf(context: Context, { channelId }: Stretch, { at, passages }: Step): Promise<Markup[]> {
  const texts = await Promise.all(passages.map((passage) => textsOf(context, channelId, at, passage)));
  return texts
    .flat()
    .flatMap(({ source }) => source.split('\n'))
    .flatMap(brokenUp)
    .map((row) => new Markup(row));
}

export function lengthOf(rows: readonly Markup[]): number {
  return rows.reduce((length, { source }) => length + source.length + 1, 0);
}

async function textsOf(context: Context, channelId: string, at: number, passage: Passage): Promise<Markup[]> {
  const { words, serverId } = context;
  switch (passage.kind) {
    case 'speech':
      return speechTexts(passage, at, words);
    case 'aside': {
      const messageId = passage.postedAs && (await messageShowing(await context.table(channelId), passage.postedAs));
      const link = serverId && messageId ? ` · ${messageLink(serverId, channelId, messageId).source}` : '';
      return [new Markup(passage.text.source.replace(/$/m, link))];
    }
    case 'opening':
      return [md`**${passage.title}** · ${relativeTime(at)}`];
    case 'move':
      return [md`- ${passage.text}`];
    case 'pause':
      return [];
    case 'board':
      return passage.isFinal ? [passage.caption] : [];
    case 'side-match':
      return [md`**${passage.title}** · ${channelMention(passage.stretch.channelId)}`];
  }
}

function speechTexts({ speaker, whisper, text, url }: Speech, at: number, words: Words): Markup[] {
  const remarks = [...(whisper ? [md`🤫 ${whisper}`] : []), relativeTime(at), ...(url ? [new Markup(url)] : [])];
  const top = joined([md`**${speaker}**`, ...remarks], ' · ');
  if (text === undefined) return [top, md`-# ${words.text('story-unread')}`];
  // Discord has no quotation within a quotation.
  const blocks = parseMarkdown(text, 'emphasis').flatMap((block) =>
    isTagged(block, 'blockquote') ? block.children : [block],
  );
  return [top, new Markup(quoted(writeBlocks(blocks, DISCORD)))];
}

function brokenUp(row: string): string[] {
  if (row.length <= LONGEST_ROW) return [row];
  const [mark = ''] = ROW_MARK.exec(row) ?? [];
  return halved(parseInline(row.slice(mark.length))).map((piece) => `${mark}${piece}`);
}

/** Cuts the parsed text rather than its source, so that emphasis and spoilers hold on both sides of a cut. */
function halved(nodes: Prose[]): string[] {
  const source = writeInline(nodes, DISCORD);
  const halves = source.length > LONGEST_ROW && halvesOf(nodes);
  return halves ? halves.flatMap(halved) : [source.trim()];
}

function halvesOf(nodes: Prose[]): Prose[][] | undefined {
  const [only = ''] = nodes;
  if (nodes.length > 1) return [nodes.slice(0, nodes.length >> 1), nodes.slice(nodes.length >> 1)];
  if (typeof only === 'string') return halvesOfText(only)?.map((half) => [half]);
  if (!('children' in only)) return undefined;
  return only.kind === 'link'
    ? halvesOf(only.children)
    : halvesOf(only.children)?.map((children) => [{ ...only, children }]);
}

/** Between sentences if it can, or else between words. */
function halvesOfText(text: string): string[] | undefined {
  const pieces = [/(?<=[.!?…] )/, /(?<= )/, /(?:)/u].map((gap) => text.split(gap)).find(({ length }) => length > 1);
  return pieces && [pieces.slice(0, pieces.length >> 1).join(''), pieces.slice(pieces.length >> 1).join('')];
}

function referenceSource(reference: Reference): string {
  switch (reference.kind) {
    case 'user':
      return `<@${reference.id}>`;
    case 'role':
      return `<@&${reference.id}>`;
    case 'channel':
      return `<#${reference.id}>`;
    case 'everyone':
      return reference.name;
    case 'command':
      return literal(`/${reference.name}`).source;
    case 'time':
      return `<t:${reference.at / 1000}:${reference.style}>`;
  }
}
