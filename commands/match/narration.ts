/** Turns a stretch of the log into lines, for one viewer. */
import { eventsFor, type Viewer } from '../../src/engine/game.ts';
import type { MatchEntry } from '../../src/table/log.ts';
import { Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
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
  const nameOf = (seat: string): string => stage.names[seat] ?? seat;
  const tell = ({ happening }: MatchEntry): Markup[] => {
    switch (happening.type) {
      case 'start':
        return sitting.module.tell(stage, eventsFor(viewer, happening.events));
      case 'action':
        return [
          ...(happening.onBehalfOf ? [words.markup('told-on-behalf', { player: happening.onBehalfOf })] : []),
          ...sitting.module.tell(stage, eventsFor(viewer, happening.events)),
        ];
      case 'undo': {
        const { askedBy, agreedBy } = happening;
        const values = { player: nameOf(askedBy), other: nameOf(agreedBy ?? askedBy) };
        return [words.markup(agreedBy ? 'told-undo-agreed' : 'told-undo', values)];
      }
      case 'undo-declined':
        return [words.markup('told-undo-declined', { player: nameOf(happening.seat) })];
      case 'resign':
        return [words.markup('told-resign', { player: nameOf(happening.seat) })];
    }
  };
  const told = entries.flatMap((entry) =>
    tell(entry).map(({ source }): Line => ({ entry: entry.number, source, undone: false })),
  );
  const undone = entries.flatMap(({ happening }) => (happening.type === 'undo' ? [happening.undone] : []));
  return [...after, ...told].map((line) => (undone.includes(line.entry) ? { ...line, undone: true } : line));
}

export function bullets(lines: readonly Line[]): Markup[] {
  return lines.map(({ source, undone }) => (undone ? md`- ~~${new Markup(source)}~~` : md`- ${new Markup(source)}`));
}

/** Splits lines, in order, into runs that each leave room in a message for its heading. */
export function inMessages(lines: readonly Line[]): Line[][] {
  const room = 1500;
  const messages: Line[][] = [];
  let current: Line[] = [];
  let length = 0;
  for (const line of lines) {
    const added = line.source.length + '- ~~~~\n'.length;
    if (length + added > room && current.length > 0) {
      messages.push(current);
      [current, length] = [[], 0];
    }
    current.push(line);
    length += added;
  }
  return [...messages, current];
}
