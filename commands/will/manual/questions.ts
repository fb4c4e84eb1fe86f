/** What a manual step may need to know: a card, a place, an amount. */

import { chaseOf, isStone, isUnit, itemLine, visiblePieces } from '../../../renderers/will/labels.ts';
import { withEmoji } from '../../../renderers/will/pips.ts';
import { paragraphsOf } from '../../../renderers/will/wording/card-text.ts';
import { willSigns } from '../../../renderers/will/wording/terms.ts';
import type { Piece } from '../../../src/games/will/parts.ts';
import { cardOf, type FieldCard, faceOf } from '../../../src/games/will/view.ts';
import { DESTINATIONS, WILL_KINDS } from '../../../src/games/will/vocabulary/terms.ts';
import { dotted } from '../../../src/text/markup.ts';
import { signed } from '../../../src/text/signed.ts';
import type { Choice } from '../../kit/message.ts';
import type { Path } from '../../match/game-module.ts';
import { SIDE_MARKS } from '../../match/side-marks.ts';
import { faceLabel, faceSummary, pieceChoice, playerChoice } from '../describe.ts';
import { sidesOf, type WillDesk } from '../desk.ts';

/** It supplies the Fluent attribute `will-manual-ask.TEXT`. */
export interface Question {
  text: string;
  choices(desk: WillDesk, answers: Path): Choice[];
}

/** The answer that opens a form, for an amount that the menu lacks. */
export const TYPED = 'typed';

/** The line that has stopped the match, or else all that its card says. */
export function textToCarryOut({ view, words }: WillDesk): string {
  const effect = view.mine?.decision?.effect;
  const whole = view.resolving ? paragraphsOf(faceOf(view, view.resolving.source), words).join('\n') : '';
  return (effect?.do === 'manual' && effect.text) || whole;
}

export function fieldCards(
  fits: (card: FieldCard, desk: WillDesk, answers: Path) => boolean = () => true,
  text = 'card',
): Question {
  return {
    text,
    choices: (desk, answers) =>
      cardChoices(
        desk,
        desk.view.field.filter((card) => fits(card, desk, answers)),
      ),
  };
}

export const UNIT = fieldCards((card, { view }) => isUnit(view, card));

export const ANY_CARD: Question = {
  text: 'card',
  choices: (desk) =>
    cardChoices(
      desk,
      visiblePieces(desk.view).filter(({ zone, flipped }) => !flipped && !['ruler', 'chase', 'aside'].includes(zone)),
    ),
};

export const HAND_CARD: Question = {
  text: 'card',
  choices: (desk) => [
    { value: 'all', label: desk.words.text('will-manual-whole-hand') },
    ...cardChoices(desk, desk.view.mine?.hand ?? []),
  ],
};

export const CHASE_ITEM: Question = {
  text: 'item',
  choices: (desk) =>
    desk.view.chase
      .toReversed()
      .map((item) => ({ value: String(item.id), label: `${SIDE_MARKS[item.seat]} ${itemLine(desk, item)}` })),
};

export const PLAYER: Question = {
  text: 'player',
  choices: (desk) => sidesOf(desk).map((side) => playerChoice(desk, side)),
};

export const UNIT_OR_PLAYER: Question = {
  text: 'target',
  choices: (desk) => aimedFirst(desk, [...PLAYER.choices(desk, []).reverse(), ...UNIT.choices(desk, [])]),
};

export const PLACE: Question = {
  text: 'place',
  choices: ({ words }) => DESTINATIONS.map((value) => ({ value, label: words.text(`will-manual-place.${value}`) })),
};

export const OWN_DECK: Question = {
  text: 'deck',
  choices: ({ words }) => ['deck', 'stones'].map((value) => ({ value, label: words.text(`will-zone-${value}`) })),
};

export const ANY_DECK: Question = {
  text: 'deck',
  choices: (desk) =>
    PLAYER.choices(desk, []).flatMap((player) =>
      OWN_DECK.choices(desk, []).map((deck) => ({
        value: `${player.value}-${deck.value}`,
        label: dotted([player.label, deck.label]),
      })),
    ),
};

/** A card's key could break a control's id, so it goes by its place in this list. */
export function deckCards({ view }: WillDesk): string[] {
  return [...new Set([...(view.mine?.unseen.deck ?? []), ...(view.mine?.unseen.stones ?? [])])];
}

export const DECK_CARD: Question = {
  text: 'card',
  choices: (desk) =>
    deckCards(desk).map((key, index) => {
      const card = cardOf(desk.view, key);
      return { value: String(index), label: faceLabel(card, desk.words), description: faceSummary(card, desk.words) };
    }),
};

export const WILL: Question = {
  text: 'will',
  choices: ({ words }) =>
    WILL_KINDS.map((value) => ({
      value,
      label: `${withEmoji(willSigns([value]))} ${words.text(`will-attribute-${value}`)}`,
    })),
};

export const COUNT = amounts('count', steps(1, 10), String);
export const DAMAGE = amounts('damage', steps(100, 15), String);
export const LIFE = amounts('life', [...steps(100, 10), ...steps(-100, 10)], signed);

function amounts(text: string, figures: number[], label: (figure: number) => string): Question {
  return {
    text,
    choices: ({ words }) => [
      ...figures.map((figure) => ({ value: String(figure), label: label(figure) })),
      { value: TYPED, label: words.text('will-manual-other-amount') },
    ],
  };
}

function steps(step: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => step * (index + 1));
}

/** The card whose text is being carried out comes early, and stones last. */
function cardChoices(desk: WillDesk, pieces: Piece[]): Choice[] {
  const { view } = desk;
  const rank = (piece: Piece): number => (piece.id === view.resolving?.source.id ? -1 : Number(isStone(view, piece)));
  return aimedFirst(
    desk,
    pieces.toSorted((a, b) => rank(a) - rank(b)).map((piece) => pieceChoice(desk, piece)),
  );
}

/** What the text that is being carried out was aimed at is the likeliest answer. */
function aimedFirst({ view }: WillDesk, choices: Choice[]): Choice[] {
  const aimed = (view.resolving ? chaseOf(view)[0]?.targets.flat() : undefined)?.map(String) ?? [];
  const mark = (choice: Choice): Choice => ({ ...choice, label: `🎯 ${choice.label.replace('🎯 ', '')}` });
  return [
    ...choices.filter(({ value }) => aimed.includes(value)).map(mark),
    ...choices.filter(({ value }) => !aimed.includes(value)),
  ];
}
