/** Turns a stretch of the log into lines, for one viewer. */
import { eventsFor, GM_SEAT, type Viewer } from '../../src/engine/game.ts';
import type { MatchEntry } from '../../src/table/log.ts';
import { TIMED_OUT } from '../../src/table/match.ts';
import { Markup, md, struck } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { MESSAGE_BREAK } from './game-module.ts';
import { type Sitting, stageOf } from './sitting.ts';

/** Plain data, since the lines of a position's message are stored until its turn is over. */
export interface Line {
  entry: number;
  source: string;
  undone: boolean;
}

export interface Narration {
  viewer: Viewer;
  words: Words;
  entries: readonly MatchEntry[];
  /** Lines that were told before, to be struck through if these entries undo them. */
  after?: readonly Line[];
}

export function narrate(sitting: Sitting, { viewer, words, entries, after = [] }: Narration): Line[] {
  const stage = stageOf(sitting, words, viewer);
  const nameOf = (seat: string): string => stage.names[seat] ?? words.text('seat-gm');
  const tell = ({ happening, result }: MatchEntry): Markup[] => {
    switch (happening.type) {
      case 'start':
        return sitting.module.tell(stage, eventsFor(viewer, happening.events));
      case 'action':
        return [
          ...(happening.onBehalfOf ? [words.markup('told-on-behalf', { player: happening.onBehalfOf })] : []),
          ...sitting.module.tell(stage, eventsFor(viewer, happening.events)),
        ];
      case 'undo': {
        const { askedBy, agreedBy, undone } = happening;
        if (askedBy === GM_SEAT) return [words.markup('told-undo-by-gm', { count: undone.length })];
        const values = { player: nameOf(askedBy), other: nameOf(agreedBy ?? askedBy) };
        return [words.markup(agreedBy ? 'told-undo-agreed' : 'told-undo', values)];
      }
      case 'undo-declined':
        return [words.markup('told-undo-declined', { player: nameOf(happening.seat) })];
      case 'resign':
        return [
          words.markup(result?.reason === TIMED_OUT ? 'told-timed-out' : 'told-resign', {
            player: nameOf(happening.seat),
          }),
        ];
    }
  };
  const told = entries.flatMap((entry) =>
    tell(entry).map(({ source }): Line => ({ entry: entry.number, source, undone: false })),
  );
  return withUndone([...after, ...told], entries);
}

/** Marks the lines whose action these entries undo. */
export function withUndone(lines: readonly Line[], entries: readonly MatchEntry[]): Line[] {
  const undone = entries.flatMap(({ happening }) => (happening.type === 'undo' ? happening.undone : []));
  return lines.map((line) => (undone.includes(line.entry) ? { ...line, undone: true } : line));
}

export function bullets(lines: readonly Line[]): Markup[] {
  return withoutBreaks(lines).map(
    ({ source, undone }) => md`- ${undone ? struck(new Markup(source)) : new Markup(source)}`,
  );
}

export function withoutBreaks(lines: readonly Line[]): Line[] {
  return lines.filter(({ source }) => source !== MESSAGE_BREAK.source);
}

export function withoutSmallPrint(lines: readonly Line[]): Line[] {
  return lines.map((line) => ({ ...line, source: line.source.replace(/\n-# .*/g, '') }));
}

/** Splits lines, in order, into runs that each leave room in a message for its heading. */
export function inMessages(lines: readonly Line[], room = 1500): Line[][] {
  const messages: Line[][] = [];
  let current: Line[] = [];
  let length = 0;
  for (const line of lines) {
    const isBreak = line.source === MESSAGE_BREAK.source;
    const added = `- ${struck(new Markup(line.source)).source}\n`.length;
    if ((isBreak || length + added > room) && current.length > 0) {
      messages.push(current);
      [current, length] = [[], 0];
    }
    if (isBreak) continue;
    current.push(line);
    length += added;
  }
  return [...messages, current];
}
