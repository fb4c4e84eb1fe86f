/** Events in words. What comes of a deed is told on the same line as the deed. */

import type { Event } from '../../src/games/capsule/events.ts';
import { joined, type Markup } from '../../src/text/markup.ts';
import { markedPlayer } from '../match/side-marks.ts';
import { markedPiece } from './describe.ts';
import type { CapsuleStage } from './orders.ts';

const GROUND: readonly string[] = ['magma', 'voltage', 'desert-monster', 'whirlpool', 'precipice'];

export function tell(stage: CapsuleStage, events: Event[]): Markup[] {
  const lines: Markup[][] = [];
  for (const event of events) {
    const sentence = sentenceOf(stage, event);
    if (!sentence) continue;
    if (lines.length === 0 || opensLine(event)) lines.push([]);
    lines.at(-1)?.push(sentence);
  }
  return lines.map((sentences) => joined(sentences, ' '));
}

/** Within one action, only the coin and what the ground does at the end of a turn are deeds of their own. */
function opensLine(event: Event): boolean {
  if (event.type === 'displaced') return event.cause === 'slide' || event.cause === 'teleport';
  if (event.type === 'damaged') return GROUND.includes(event.cause);
  return event.type === 'coin-tossed' || (event.type === 'destroyed' && event.cause === 'whirlpool');
}

function sentenceOf(stage: CapsuleStage, event: Event): Markup | undefined {
  const { words } = stage;
  const subject = 'piece' in event ? { piece: markedPiece(stage, event.piece), at: event.piece.at } : undefined;
  const say = (text: string, values: Record<string, Markup | string | number> = {}): Markup =>
    words.markup(`capsule-told-${text}`, { ...subject, ...values });

  switch (event.type) {
    case 'ready':
    case 'turn-ended':
      return say(event.type, { player: markedPlayer(stage, event.seat) });
    case 'coin-tossed':
      return say(event.type, { player: markedPlayer(stage, event.starter) });
    case 'summoned':
    case 'shown':
    case 'doll-unharmed':
      return say(event.type);
    case 'moved':
      return say(event.type, { to: event.to });
    case 'displaced':
      return say(event.cause, { to: event.to });
    case 'attacked':
      return say(event.type, { target: markedPiece(stage, event.target), to: event.target.at });
    case 'attacked-fixture':
      return say(`attacked-${event.fixture}`, { to: event.at });
    case 'used-ability':
      return say(event.target.at === event.piece.at ? 'ability-on-self' : 'ability', {
        ability: words.text(`capsule-effect-${event.effect}`),
        target: markedPiece(stage, event.target),
        to: event.target.at,
      });
    case 'damaged': {
      const loss = say('loss', { amount: event.amount, hp: event.hp });
      if (event.cause === 'doll') return say('cursed', { loss });
      if (!GROUND.includes(event.cause)) return loss;
      return say('hurt-by-ground', { terrain: words.text(`capsule-terrain-${event.cause}`), loss });
    }
    case 'healed':
      return say(event.cause === 'drain' ? 'drained' : 'healed', { amount: event.amount, hp: event.hp });
    case 'boosted':
    case 'shielded':
      return say(event.type, { amount: event.amount });
    case 'destroyed':
      return say(event.cause === 'whirlpool' || event.cause === 'precipice' ? event.cause : 'destroyed');
    case 'button-switched':
      return say(event.on ? 'voltage-on' : 'voltage-off');
    // The heading and the picture say these.
    case 'deployed':
    case 'turn-started':
    case 'finished':
      return undefined;
  }
}
