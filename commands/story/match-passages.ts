/** One entry of a match, as a user saw it from their seats, as its referee, or as a spectator. */
import { eventsFor, occupantOf, SPECTATOR } from '../../src/engine/game.ts';
import type { MatchEntry } from '../../src/table/log.ts';
import { Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Context } from '../kit/context.ts';
import { MESSAGE_BREAK } from '../match/game-module.ts';
import { bullets, type Line, narrate } from '../match/narration.ts';
import { heading } from '../match/position.ts';
import { join, nameAt, type PlayerSitting, type Sitting, stageOf, titleOf } from '../match/sitting.ts';
import type { Board, Passage } from './passage.ts';

export async function matchPassages(
  context: Context,
  sitting: Sitting,
  entry: MatchEntry,
  undone: boolean,
): Promise<Passage[]> {
  const { words } = context;
  const playing = await join(context, sitting);
  const entries = [playing && playing.viewer.kind === 'seat' ? fromAllSeats(playing, entry) : entry];
  const lines = narrate(sitting, { viewer: playing?.viewer ?? SPECTATOR, words, entries });
  return [
    ...(entry.happening.type === 'start' ? [{ kind: 'opening', title: matchTitle(sitting, words) } as const] : []),
    ...lines.map((line) => moveOf({ ...line, undone })),
    // The board is the match as it is now, so it is only for someone who may read to its last entry.
    ...(entry.number === sitting.match.lastEntry ? [boardOf(sitting, playing, words)] : []),
  ];
}

export function matchTitle({ match, module }: Sitting, words: Words): string {
  if (module.referee) return words.text(`${match.gameId}-occasion`);
  const players = new Set(match.sides.map((seat) => nameAt(match, seat, words)));
  return `${titleOf(module, words)} · ${words.list([...players])}`;
}

/** Someone who plays two characters was told what each of them was. */
function fromAllSeats({ seats, seat }: PlayerSitting, entry: MatchEntry): MatchEntry {
  const { happening } = entry;
  if (!('events' in happening)) return entry;
  const events = happening.events
    .filter((told) => seats.some((each) => eventsFor(occupantOf(each), [told]).length > 0))
    .map(({ event }) => ({ event, audience: { seats: [seat], gm: false } }));
  return { ...entry, happening: { ...happening, events } };
}

function moveOf(line: Line): Passage {
  if (line.source === MESSAGE_BREAK.source) return { kind: 'pause' };
  const [bullet = md``] = bullets([line]);
  return { kind: 'move', text: new Markup(bullet.source.slice('- '.length)) };
}

function boardOf(sitting: Sitting, playing: PlayerSitting | undefined, words: Words): Board {
  const { match, module } = sitting;
  const stage = stageOf(sitting, words, playing?.viewer);
  const [outcome] = match.result ? heading(sitting, stage) : [];
  return {
    kind: 'board',
    isFinal: outcome !== undefined,
    caption: outcome ?? words.markup('story-still-playing', { progress: module.progress(stage) }),
    picture: () => module.picture(stage),
    inWords: () => module.inWords(stage),
  };
}
