/** A roll in words. It knows nothing of who is an NPC, so every cut reads alike (P14). */
import type { Seat } from '../../src/engine/game.ts';
import type { Deed, Roll, Side } from '../../src/games/petal/board.ts';
import type { Event } from '../../src/games/petal/events.ts';
import { joined, type Markup, md } from '../../src/text/markup.ts';
import { type DuelStage, who } from './desk.ts';

export function deedName({ view, words }: DuelStage, side: Side, deed: Deed): string {
  return deed === 'special' ? words.name(view.fighters[side].weapon.special.names) : words.text(`petal-deed-${deed}`);
}

export function rollText({ view, words }: DuelStage, { number, dice, against, successes, needed }: Roll): Markup {
  const faces = (rolled: number[]): Markup =>
    joined(
      rolled.map((face) => (face >= view.terms.successOn ? md`**${face}**` : md`${face}`)),
      ' ',
    );
  const values = { number, dice: faces(dice), count: successes, needed };
  return against
    ? words.markup('petal-roll-contested', { ...values, against: faces(against) })
    : words.markup('petal-roll-fixed', values);
}

/** For `/rolls`. */
export function rolls(stage: DuelStage, events: Event[]): { seat: Seat; line: Markup }[] {
  return events.flatMap((event) => {
    if (event.type !== 'deed' || !event.roll) return [];
    const { side, deed, succeeded, roll } = event;
    const line = md`${who(stage, side)} · ${deedName(stage, side, deed)} ${succeeded ? '✅' : '❌'} ${rollText(stage, roll)}`;
    return [{ seat: side, line }];
  });
}
