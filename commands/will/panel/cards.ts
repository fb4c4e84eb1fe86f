/** Reading cards. Its paths are `cards`, `card/CARD`, and `pile/SIDE` for a graveyard. */

import { willCard } from '../../../renderers/will/card.ts';
import { chaseOf, fieldCard, isStone } from '../../../renderers/will/labels.ts';
import { cardsBeforeStones } from '../../../renderers/will/scene.ts';
import type { Piece, Side } from '../../../src/games/will/parts.ts';
import { cardOf, faceOf } from '../../../src/games/will/view.ts';
import { dotted, type Markup, md } from '../../../src/text/markup.ts';
import { quoted } from '../../kit/suggest.ts';
import { backButton } from '../../match/back-button.ts';
import type { Panel, PanelButton, PanelMenu } from '../../match/game-module.ts';
import { markedPlayer } from '../../match/side-marks.ts';
import { keywordLines } from '../card-command.ts';
import {
  counted,
  faceLabel,
  faceSummary,
  pieceChoice,
  pieceLabel,
  pieceWithId,
  stateText,
  times,
} from '../describe.ts';
import { button, idIn, picture, sidesOf, type WillDesk } from '../desk.ts';
import { explain } from '../explain.ts';
import { refusalOf } from '../outlook.ts';

/** In characters, for all the cards of a list together. */
const ROOM_FOR_TEXT = 2400;

export function cardsPanel(desk: WillDesk): Panel {
  const { view, words } = desk;
  const hand = view.mine?.hand ?? [];
  return {
    lines: [words.markup('will-your-hand', { count: hand.length }), ...listLines(desk, hand)],
    picture: picture(desk),
    rows: [readingMenu(desk, inPlay(desk)), pileButtons(desk)],
    footer: [backButton(desk)],
  };
}

/** The newest card is on top. */
export function pilePanel(desk: WillDesk, side: Side): Panel {
  const { view, words } = desk;
  const { graveyard, removed } = view.players[side];
  const player = markedPlayer(desk, side);
  const pile = (text: string, pieces: Piece[]): Markup[] => [
    words.markup(text, { player, count: pieces.length }),
    ...listLines(desk, pieces.toReversed()),
  ];
  return {
    lines: [...pile('will-graveyard-of', graveyard), ...(removed.length > 0 ? pile('will-removed-of', removed) : [])],
    rows: [
      { ...readingMenu(desk, [...removed, ...graveyard].reverse()), path: ['pile', side] },
      pileButtons(desk, side),
    ],
    footer: [backButton(desk)],
  };
}

export function cardPanel(desk: WillDesk, word: string | undefined): Panel | undefined {
  const { view, words, seat } = desk;
  const piece = pieceWithId(desk, idIn(word));
  if (!piece) return undefined;
  const [card, inField] = [cardOf(view, piece.card), fieldCard(view, piece.id)];
  const isInHand = piece.zone === 'hand' && piece.seat === seat;
  const refusal = isInHand ? refusalOf(desk, { type: 'play', card: piece.id }) : undefined;
  return {
    lines: [
      md`**${pieceLabel(desk, piece)}** · ${dotted([words.text(`will-zone-${piece.zone}`), inField && stateText(desk, inField)])}`,
      ...keywordLines(card, words, inField?.now.keywords),
      ...(refusal && view.waiting?.seat === seat && view.turn > 0 ? [explain(desk, refusal)] : []),
    ],
    picture: willCard(card, words),
    rows: [readingMenu(desk, inPlay(desk)), pileButtons(desk)],
    footer: [
      ...(isInHand && !refusal ? [button(desk, 'play', ['play', String(firstCopy(desk, piece))], 'primary')] : []),
      backButton(desk),
    ],
  };
}

function firstCopy({ view }: WillDesk, piece: Piece): number {
  return (view.mine?.hand.find(({ card }) => card === piece.card) ?? piece).id;
}

/** The chase, the hand, and both fields, with the stones last. */
function inPlay(desk: WillDesk): Piece[] {
  const { view } = desk;
  const [mine, theirs] = sidesOf(desk);
  const stones = view.field.filter((card) => isStone(view, card));
  return [
    ...chaseOf(view).flatMap(({ what, source }) => (what === 'card' ? [source] : [])),
    ...(view.aside?.pieces ?? []),
    ...distinct(view.mine?.hand ?? []),
    ...cardsBeforeStones(view, theirs),
    ...cardsBeforeStones(view, mine),
    ...distinct(stones),
  ];
}

function readingMenu(desk: WillDesk, pieces: Piece[]): PanelMenu {
  const options = [...new Map(pieces.map((piece) => [piece.id, pieceChoice(desk, piece)])).values()];
  return { path: ['card'], placeholder: desk.words.text('will-menu-read'), options };
}

function pileButtons(desk: WillDesk, shown?: Side): PanelButton[] {
  const { view, words, names } = desk;
  return sidesOf(desk)
    .filter((side) => side !== shown)
    .map((side) => ({
      label: words.text('will-button-graveyard', {
        name: names[side] ?? '',
        count: view.players[side].graveyard.length,
      }),
      path: ['pile', side],
    }));
}

function listLines({ view, words }: WillDesk, pieces: Piece[]): Markup[] {
  const groups = counted(pieces, ({ card }) => card);
  return groups.map(([piece, count]) => {
    const face = faceOf(view, piece);
    const summary = quoted(faceSummary(face, words), Math.floor(ROOM_FOR_TEXT / Math.max(groups.length, 4)) - 30);
    return md`- **${times(count, faceLabel(face, words))}** · ${summary}`;
  });
}

function distinct(pieces: Piece[]): Piece[] {
  return counted(pieces, ({ card }) => card).map(([piece]) => piece);
}
