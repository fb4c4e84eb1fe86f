/** The story as one person may read it. Nothing in these is secret from them, so whatever shows one needs no checks. */
import type { Picture } from '../../renderers/picture.ts';
import type { Scene } from '../../src/campaign/scenes.ts';
import type { Markup } from '../../src/text/markup.ts';

/** A part of a channel's log, from `first` up to but not including `end`. */
export interface Stretch {
  channelId: string;
  first: number;
  end: number;
  scene?: Scene;
  /** Whether it ends where the reader left the scene. */
  isCutShort?: boolean;
  /** For a game in a thread of its own: that match alone, and nothing after this time. */
  only?: { matchId: number; until: number };
}

/** What one log entry comes to, which may be nothing. */
export interface Step {
  entry: number;
  at: number;
  passages: Passage[];
}

export type Passage =
  | Speech
  /** A roll, a call for one, or a ruling. `postedAs` is the key of the message that shows it. */
  | { kind: 'aside'; text: Markup; postedAs?: string }
  | { kind: 'opening'; title: string }
  | { kind: 'move'; text: Markup }
  /** Between two rounds. */
  | { kind: 'pause' }
  | Board
  | { kind: 'side-match'; title: string; stretch: Stretch };

export interface Speech {
  kind: 'speech';
  speaker: string;
  characterId?: number | undefined;
  isNarration: boolean;
  /** Says who it was for, if it was whispered. */
  whisper?: string | undefined;
  /** The author's own markdown, unless the bot could not read it. */
  text: string | undefined;
  /** Its message's address. */
  url?: string | undefined;
}

/** Where a match ended, or stands. */
export interface Board {
  kind: 'board';
  isFinal: boolean;
  caption: Markup;
  picture(): Picture;
  inWords(): Markup[];
}
