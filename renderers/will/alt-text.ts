/** The board in a few sentences. */

import type { Side } from '../../src/games/will/parts.ts';
import { type FieldCard, faceOf } from '../../src/games/will/view.ts';
import { altFrom } from '../kit/alt.ts';
import { spokenName } from '../kit/names.ts';
import { verdictOf } from '../kit/verdict.ts';
import { chaseOf, figuresText, isUnit, itemLine, lifeOf, pieceName, type Seen, targetName } from './labels.ts';
import { cardsBeforeStones, type Scene, stonesOf } from './scene.ts';

/** What is going on comes first. The fields and the hand are left out, a whole sentence at a time, if there is no room. */
export function altText(drawn: Scene, names: Seen['names']): string {
  const spoken = (side: Side): string => spokenName(names[side] ?? '', drawn.names[side]);
  const scene = { ...drawn, names: { south: spoken('south'), north: spoken('north') } };
  const { view, words, near, far } = scene;
  const chase = chaseOf(view).map((item) => itemLine(scene, item));
  const hand = view.mine?.hand.map((piece) => pieceName(scene, piece)) ?? [];
  const gist = [
    `${verdictOf(scene)?.outcome ?? turnText(scene)}.`,
    ...[near, far].map((side) => `${scene.names[side]}: ${standingText(scene, side)}.`),
    battleText(scene),
    chase.length > 0 && words.text('will-alt-chase', { items: chase.join('; ') }),
  ];
  return altFrom(gist.filter(Boolean).join(' '), [
    ...[near, far].map((side) => {
      const cards = cardsBeforeStones(view, side).map((card) => cardText(scene, card));
      return words.text('will-alt-field', { name: scene.names[side], cards: cards.join('; ') });
    }),
    ...(hand.length > 0 ? [words.text('will-alt-hand', { cards: hand.join('; ') })] : []),
  ]);
}

export function turnText({ view, words, names }: Seen): string {
  return view.turn === 0
    ? words.text('will-title')
    : words.text('will-turn-of', { turn: view.turn, name: names[view.active] ?? '' });
}

export function standingText({ view, words }: Seen, side: Side): string {
  const { handSize } = view.players[side];
  const stones = stonesOf(view, side);
  const ready = stones.filter(({ rested }) => !rested).length;
  return words.text('will-standing', { life: lifeOf(view, side), hand: handSize, ready, stones: stones.length });
}

export function battleText(seen: Seen): string | undefined {
  const { attacker = null, target = null, blocker = null } = seen.view.battle ?? {};
  if (attacker === null || target === null) return undefined;
  return seen.words.text(blocker === null ? 'will-battle' : 'will-battle-blocked', {
    attacker: targetName(seen, attacker),
    target: targetName(seen, target),
    blocker: blocker === null ? '' : targetName(seen, blocker),
  });
}

function cardText(seen: Seen, card: FieldCard): string {
  const { view, words } = seen;
  const states = [
    card.rested && words.text('will-key-rested'),
    faceOf(view, card).manual && words.text('will-key-manual'),
  ];
  const name = isUnit(view, card) ? `${pieceName(seen, card)} ${figuresText(card)}` : pieceName(seen, card);
  return [name, ...states.filter(Boolean)].join(', ');
}
