/** The viewer's hand, as cards. Two alike are one card with a count. */
import { UNTRAINED } from '../../src/games/kiumbi/hero.ts';
import { type Card, cardOf } from '../../src/games/kiumbi/pool.ts';
import { newUnit } from '../../src/games/kiumbi/units.ts';
import type { Box, Pen } from '../kit/canvas.ts';
import { drawGlyph } from '../kit/glyphs.ts';
import { PALETTE } from '../kit/palette.ts';
import { fillBox } from '../kit/shapes.ts';
import { drawText } from '../kit/text.ts';
import { drawFace, linesOf } from './face.ts';
import { TRAIT_GLYPHS } from './look.ts';
import { cardName, type Scene } from './scene.ts';

const MOST_IN_A_ROW = 7;
const WIDEST = 150;
const GAP = 6;
const NAME_HEIGHT = 54;
const LINE = 22;

function kindsIn({ view }: Scene): string[] {
  return [...new Set(view.own?.hand)];
}

function shapeOf(scene: Scene): { rows: number; cardHeight: number } {
  const rows = Math.ceil(kindsIn(scene).length / MOST_IN_A_ROW);
  return { rows, cardHeight: rows > 1 ? 146 : 172 };
}

export function handHeight(scene: Scene): number {
  const { rows, cardHeight } = shapeOf(scene);
  return Math.max(0, rows * (cardHeight + GAP) - GAP);
}

export function drawHand(pen: Pen, scene: Scene, box: Box): void {
  const kinds = kindsIn(scene);
  const { rows, cardHeight: height } = shapeOf(scene);
  const across = Math.ceil(kinds.length / rows);
  const width = Math.min(WIDEST, Math.floor((box.width + GAP) / across) - GAP);
  const left = Math.round(box.x + (box.width - across * (width + GAP) + GAP) / 2);
  kinds.forEach((id, index) => {
    const [x, y] = [left + (index % across) * (width + GAP), box.y + Math.floor(index / across) * (height + GAP)];
    drawCard(pen, scene, id, { x, y, width, height });
  });
}

function drawCard(pen: Pen, scene: Scene, id: string, box: Box): void {
  const { view } = scene;
  const card = asTrained(scene, cardOf(view.pool, id));
  const middle = drawFace(pen, card, box, box.height - NAME_HEIGHT, 38);
  const maxWidth = box.width - 8;
  const [first = '', ...rest] = linesOf(cardName(scene, id), maxWidth * 1.1, 20);
  const lines = rest.length > 0 ? [first, rest.join(' ')] : [first];
  lines.forEach((line, index) => {
    const y = middle.y + (index - (lines.length - 1) / 2) * LINE - 1;
    drawText(pen, line, { x: middle.x, y }, { weight: 500, align: 'center', maxWidth });
  });

  const copies = view.own?.hand.filter((each) => each === id).length ?? 1;
  const corner = { x: box.x + box.width - 8, y: box.y + 19 };
  if (copies > 1)
    drawText(pen, `×${copies}`, corner, { size: 24, align: 'right', colour: PALETTE.gold, outlined: true });
  (card.type === 'kiumbi' ? (card.traits ?? []) : []).slice(0, 2).forEach((trait, index) => {
    const y = corner.y + (index + Number(copies > 1)) * 23;
    drawGlyph(pen, TRAIT_GLYPHS[trait], { x: corner.x - 10, y }, 24, PALETTE.gold, true);
  });
  const isPlaying = view.phase === 'turn' && view.seat === view.attacker && !scene.result;
  if (isPlaying && card.type !== 'portal' && card.cost > view.heroes[view.attacker].mana)
    fillBox(pen, box, '#161a2e70', 13);
}

/** With the figures and traits that its skills give it. */
function asTrained({ view }: Scene, card: Card): Card {
  if (card.type !== 'kiumbi') return card;
  const { life, attack, traits } = newUnit(view.pool, card.id, view.own?.training[card.id] ?? UNTRAINED, 0);
  return { ...card, life, attack, traits: [...traits] };
}
