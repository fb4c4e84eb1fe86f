/** The whole table as text, for a screen reader or a slow connection. */

import { battleText, standingText } from '../../renderers/will/alt-text.ts';
import { figuresText, isUnit, pieceName } from '../../renderers/will/labels.ts';
import { withEmoji } from '../../renderers/will/pips.ts';
import { cardsBeforeStones, stonesOf } from '../../renderers/will/scene.ts';
import { willSigns } from '../../renderers/will/wording/terms.ts';
import { type Piece, SIDES, type Side } from '../../src/games/will/parts.ts';
import { faceOf } from '../../src/games/will/view.ts';
import { dotted, type Markup, md } from '../../src/text/markup.ts';
import { quoted } from '../kit/suggest.ts';
import { markedPlayer } from '../match/side-marks.ts';
import { chaseLines, faceLabel, namesText, stateText } from './describe.ts';
import type { WillStage } from './desk.ts';

/** So that two long graveyards leave room for the fields. */
const LONGEST_PILE = 450;

export function inWords(stage: WillStage): Markup[] {
  const { view, words } = stage;
  const battle = battleText(stage);
  const hand = view.mine?.hand.map((piece) => faceLabel(faceOf(view, piece), words)) ?? [];
  return [
    ...(battle ? [md`⚔️ ${battle}`] : []),
    ...chaseLines(stage),
    ...(hand.length > 0 ? [md`${words.text('will-alt-hand', { cards: namesText(hand) })}`] : []),
    ...SIDES.flatMap((side) => sideLines(stage, side)),
  ];
}

function sideLines(stage: WillStage, side: Side): Markup[] {
  const { view, words } = stage;
  const { deckSize, stonesSize, graveyard, removed, will, energize, lostJudgment } = view.players[side];
  const pile = (text: string, pieces: Piece[]): string | false => {
    const cards = namesText(pieces.map((piece) => words.name(faceOf(view, piece).names)));
    return pieces.length > 0 && words.text(`will-words-${text}`, { cards: quoted(cards, LONGEST_PILE) });
  };
  const stones = stonesOf(view, side);
  const lines = [
    ...cardsBeforeStones(view, side).map((card) =>
      dotted([
        pieceName(stage, card),
        isUnit(view, card) ? figuresText(card) : words.text(`will-type-${faceOf(view, card).type}`),
        stateText(stage, card),
        card.zone === 'ruler' && lostJudgment && words.text('will-words-no-judgment'),
        faceOf(view, card).manual && words.text('will-key-manual'),
      ]),
    ),
    pile(
      'stones',
      stones.filter(({ rested }) => !rested),
    ),
    pile(
      'rested-stones',
      stones.filter(({ rested }) => rested),
    ),
    will.length > 0 && words.text('will-words-will', { will: withEmoji(willSigns(will)) }),
    energize.length > 0 && `${words.text('will-energize')} ${withEmoji(willSigns(energize))}`,
    words.text('will-words-decks', { deck: deckSize, stones: stonesSize }),
    pile('graveyard', graveyard.toReversed()),
    pile('removed', removed),
  ];
  return [
    md`${markedPlayer(stage, side)} · ${standingText(stage, side)}`,
    ...lines.flatMap((line) => (line ? [md`- ${line}`] : [])),
  ];
}
