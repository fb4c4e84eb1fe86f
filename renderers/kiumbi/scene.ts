import type { Result } from '../../src/engine/game.ts';
import { bySide, otherSide, type Side } from '../../src/games/kiumbi/places.ts';
import { namesOf } from '../../src/games/kiumbi/pool.ts';
import type { Attack, View, Who } from '../../src/games/kiumbi/view.ts';
import type { Words } from '../../src/text/words.ts';
import { drawableName } from '../kit/names.ts';

export interface FieldOptions {
  view: View;
  words: Words;
  names: Record<string, string>;
  /** For a battle that ended outside the rules, as by resignation. */
  result?: Result | undefined;
  /** The attackers that the viewer has gathered in a panel, and not yet sent. */
  chosen?: readonly number[] | undefined;
}

/** What the arrows show: the attack that is under way, or else the last fight. */
export interface Arrows {
  attacker: Side;
  /** Only a fight that is over has `damage`. */
  attacks: readonly (Attack & { damage?: number })[];
  /** The round of a fight that is over. */
  pastRound: number | null;
}

/** All that the picture and its alt text are made from. */
export interface Scene {
  view: View;
  words: Words;
  names: Record<Side, string>;
  result: Result | undefined;
  /** A player's own half is at the bottom. */
  bottom: Side;
  top: Side;
  arrows: Arrows;
  /** The dead who are still marked. */
  fallen: readonly Who[];
}

/** `nameAs` makes a player's name fit to be drawn, or to be read out. */
export function sceneOf({ view, words, names, result, chosen = [] }: FieldOptions, nameAs = drawableName): Scene {
  const bottom = view.seat ?? 'south';
  const { attacker, lastFight } = view;
  const attacks = view.phase === 'turn' ? chosen.map((slot) => ({ slot, blockers: [] })) : view.attacks;
  const past = attacks.length === 0 ? lastFight : null;
  return {
    view,
    words,
    names: bySide((side) => nameAs(names[side] ?? '', words.text(`kiumbi-board-${side}`))),
    result: view.result ?? result,
    bottom,
    top: otherSide(bottom),
    arrows: past
      ? { attacker: past.attacker, attacks: past.attacks, pastRound: past.round }
      : { attacker, attacks, pastRound: null },
    fallen: past && past.round < view.round ? [...past.fallen, ...view.fallen] : view.fallen,
  };
}

export function cardName({ view, words }: Scene, card: string): string {
  return drawableName(words.name(namesOf(view.pool, card)), card);
}

export function stageText({ view, words }: Scene): string {
  return view.round === 0
    ? words.text('kiumbi-board-opening')
    : words.text('kiumbi-board-round', { round: view.round });
}
