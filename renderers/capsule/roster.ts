/** Which icon is which monster, with its ATK and DEF. */
import { TEAM_SIZE } from '../../src/games/capsule/content.ts';
import { monsterOf } from '../../src/games/capsule/pieces.ts';
import type { Side } from '../../src/games/capsule/squares.ts';
import { atkOf, defOf } from '../../src/games/capsule/stats.ts';
import type { MonsterPiece } from '../../src/games/capsule/view.ts';
import { type Box, type Pen, type Point, squareAround } from '../kit/canvas.ts';
import { drawGlyph, type Glyph } from '../kit/glyphs.ts';
import { drawIcon } from '../kit/icons.ts';
import { PALETTE } from '../kit/palette.ts';
import { fillBox } from '../kit/shapes.ts';
import { drawSprite } from '../kit/sprites.ts';
import { drawText } from '../kit/text.ts';
import { monsterName, type Scene, SIDE_COLOURS } from './scene.ts';
import { drawToken } from './tokens.ts';

const CARD_GAP = 4;
const PORTRAIT = 28;
const NAME_INDENT = 35;
const ATK_WIDTH = 76;
const DEF_WIDTH = 58;

export function drawRoster(pen: Pen, scene: Scene, side: Side, box: Box): void {
  const { view } = scene;
  // In the roster's order, so that a monster keeps its place as it moves about.
  const known = view.monsters.flatMap(({ id }) =>
    view.pieces.filter(
      (piece): piece is MonsterPiece => piece.kind === 'monster' && piece.seat === side && piece.monster === id,
    ),
  );
  const fallen = view.fallen.filter(({ seat }) => seat === side);
  const rows: ((row: Box) => void)[] = [
    ...known.map((piece) => (row: Box) => drawLiving(pen, scene, piece, row)),
    ...Array.from(
      { length: TEAM_SIZE - known.length - fallen.length },
      () => (row: Box) => drawUnknown(pen, scene, side, row),
    ),
    ...fallen.map(
      ({ monster }) =>
        (row: Box) =>
          drawFallen(pen, scene, monster, row),
    ),
  ];
  const [width, height] = [(box.width - CARD_GAP) / 2, (box.height - CARD_GAP) / 2];
  rows.forEach((draw, index) => {
    const x = box.x + (index % 2) * (width + CARD_GAP);
    const y = box.y + Math.floor(index / 2) * (height + CARD_GAP);
    const isChosen = scene.choices !== undefined && scene.choices.from === known[index]?.at;
    fillBox(pen, { x, y, width, height }, isChosen ? '#ffffff30' : '#00000040', 6);
    draw({ x: x + 4, y, width: width - 12, height });
  });
}

function portraitOf(row: Box): Point {
  return { x: row.x + PORTRAIT / 2, y: row.y + row.height / 2 };
}

function drawName(pen: Pen, name: string, row: Box, colour: string, room = row.width): number {
  const at = { x: row.x + NAME_INDENT, y: row.y + row.height / 2 };
  return drawText(pen, name, at, { weight: 500, colour, maxWidth: room - NAME_INDENT });
}

function drawPortrait(pen: Pen, icon: string, colour: string, row: Box): void {
  drawSprite(pen, `portrait ${icon} ${colour}`, squareAround(portraitOf(row), PORTRAIT), (own) =>
    drawIcon(own, icon, { x: 50, y: 50 }, 98, colour),
  );
}

function drawLiving(pen: Pen, scene: Scene, piece: MonsterPiece, row: Box): void {
  const monster = monsterOf(scene.view, piece);
  drawPortrait(pen, monster.icon, SIDE_COLOURS[piece.seat].light, row);
  const atkAt = row.width - ATK_WIDTH - DEF_WIDTH;
  drawName(pen, monsterName(scene, monster.id), row, PALETTE.text, atkAt - 6);
  const drawFigure = (glyph: Glyph, amount: number, printed: number, left: number, width: number): void => {
    const [x, y] = [row.x + left, row.y + row.height / 2];
    const isRaised = amount > printed;
    drawGlyph(pen, glyph, { x: x + 9, y }, 19, isRaised ? PALETTE.good : PALETTE.muted);
    drawText(
      pen,
      String(amount),
      { x: x + 21, y },
      { colour: isRaised ? PALETTE.good : PALETTE.text, maxWidth: width - 19 },
    );
  };
  drawFigure('sword', atkOf(scene.view, piece), monster.atk, atkAt, ATK_WIDTH);
  drawFigure('shield', defOf(scene.view, piece), monster.def, atkAt + ATK_WIDTH, DEF_WIDTH);
}

function drawUnknown(pen: Pen, { view, words }: Scene, seat: Side, row: Box): void {
  const dimmed = view.phase === 'setup' && !view.ready[seat];
  drawToken(pen, { seat, form: 'capsule', dimmed }, squareAround(portraitOf(row), PORTRAIT));
  drawName(pen, words.text(dimmed ? 'capsule-board-empty-slot' : 'capsule-closed-capsule'), row, PALETTE.muted);
}

function drawFallen(pen: Pen, scene: Scene, id: string, row: Box): void {
  const grey = '#8b93b3';
  const { y } = portraitOf(row);
  drawPortrait(pen, monsterOf(scene.view, { monster: id }).icon, grey, row);
  const width = drawName(pen, monsterName(scene, id), row, grey, row.width - PORTRAIT);
  drawGlyph(pen, 'skull', { x: row.x + NAME_INDENT + width + 18, y }, 20, grey);
}
