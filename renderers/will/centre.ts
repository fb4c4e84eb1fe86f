/** What lies between the two fields: the battle, and the chase in the order in which it resolves. */
import { type Item, opponentOf, type Target } from '../../src/games/will/parts.ts';
import { type Box, centreOf, inset, type Pen } from '../kit/canvas.ts';
import { type Chip, chipWidth, drawChip } from '../kit/chips.ts';
import { PALETTE } from '../kit/palette.ts';
import { arrow, fill, fillBox, oval } from '../kit/shapes.ts';
import { drawText } from '../kit/text.ts';
import { chaseOf, fieldCard, figuresText, itemLine, itemText, lifeOf, targetName } from './labels.ts';
import { drawEmblem, SIDE_COLOURS } from './look.ts';
import { drawable, drawProse } from './prose.ts';
import type { Scene } from './scene.ts';

const DIVIDER = 4;
const BATTLE_ROW = 40;
const HEADING = 34;
const MOST_ITEMS = 6;
/** So many items have room for a line of their text. */
const MOST_EXPLAINED = 3;

export function centreHeight(scene: Scene): number {
  const [battle, chase] = [battleHeight(scene), chaseHeight(scene)];
  return battle + chase + (battle && chase ? 6 : 0) || DIVIDER;
}

export function drawCentre(pen: Pen, scene: Scene, box: Box): void {
  const [battle, chase] = [battleHeight(scene), chaseHeight(scene)];
  if (battle + chase === 0) fillBox(pen, box, PALETTE.raised, 2);
  if (battle) drawBattle(pen, scene, { ...box, height: battle });
  if (chase) drawChase(pen, scene, { ...box, y: box.y + box.height - chase, height: chase });
}

function battleHeight({ view: { battle } }: Scene): number {
  return battle?.attacker == null ? 0 : BATTLE_ROW * (battle.blocker === null ? 1 : 2) + 10;
}

function chaseHeight({ view }: Scene): number {
  const { length } = chaseOf(view);
  return length === 0 ? 0 : HEADING + Math.min(length, MOST_ITEMS) * rowHeight(length) + 4;
}

function rowHeight(items: number): number {
  return items > MOST_EXPLAINED ? 36 : 60;
}

function drawBattle(pen: Pen, scene: Scene, box: Box): void {
  const { view, words } = scene;
  const { attacker = null, target = null, blocker = null } = view.battle ?? {};
  if (attacker === null || target === null) return;
  fillBox(pen, box, PALETTE.danger, 12);
  fillBox(pen, inset(box, 2), '#3a1424', 10);
  const { x } = centreOf(box);
  const y = box.y + 5 + BATTLE_ROW / 2;
  const room = box.width / 2 - 44;
  const chipOf = (party: Target, glyph: Chip['glyph']): Chip => {
    const card = fieldCard(view, party);
    const figure = typeof party === 'string' ? String(lifeOf(view, party)) : card && figuresText(card);
    const side = party === attacker ? view.active : opponentOf(view.active);
    return { label: drawable(targetName(scene, party)), glyph, figure, ground: SIDE_COLOURS[side].deep };
  };
  const striker = chipOf(attacker, 'sword');
  drawChip(pen, striker, { x: x - 34 - Math.min(room, chipWidth(striker)), y }, room, 34);
  fill(pen, arrow({ x: x - 26, y }, { x: x + 26, y }, 10), PALETTE.danger);
  drawChip(pen, chipOf(target, typeof target === 'string' ? 'heart' : 'target'), { x: x + 34, y }, room, 34);
  if (blocker === null) return;
  drawText(pen, words.text('will-board-blocked-by'), { x: x + 24, y: y + BATTLE_ROW }, { align: 'right', weight: 500 });
  drawChip(pen, chipOf(blocker, 'shield'), { x: x + 34, y: y + BATTLE_ROW }, room, 34);
}

function drawChase(pen: Pen, scene: Scene, box: Box): void {
  const { view, words } = scene;
  const items = chaseOf(view);
  const height = rowHeight(items.length);
  fillBox(pen, box, PALETTE.magic, 12);
  fillBox(pen, inset(box, 2), '#281c45', 10);
  const y = box.y + HEADING / 2 + 2;
  const taken = drawText(pen, words.text('will-chase'), { x: box.x + 14, y }, { size: 22, colour: PALETTE.magic });
  const more = items.length - MOST_ITEMS;
  const note = more > 0 ? words.text('will-board-more-below', { count: more }) : words.text('will-board-chase-order');
  const style = { align: 'right', weight: 500, colour: PALETTE.muted, maxWidth: box.width - taken - 44 } as const;
  drawText(pen, note, { x: box.x + box.width - 14, y }, style);
  for (const [index, item] of items.slice(0, MOST_ITEMS).entries()) {
    const row = { x: box.x + 8, y: box.y + HEADING + index * height, width: box.width - 16, height: height - 4 };
    drawItem(pen, scene, item, index, row);
  }
}

function drawItem(pen: Pen, scene: Scene, item: Item, index: number, box: Box): void {
  const text = box.height > 40 ? drawable(itemText(scene, item)) : '';
  const { y } = centreOf(box);
  const [x, width] = [box.x + 72, box.width - 82];
  fillBox(pen, box, SIDE_COLOURS[item.seat].deep, 8);
  fill(pen, oval(box.x + 20, y, 14), index === 0 ? PALETTE.gold : PALETTE.muted);
  drawText(pen, String(index + 1), { x: box.x + 20, y }, { size: 22, align: 'center', colour: PALETTE.ink });
  drawEmblem(pen, item.seat, { x: box.x + 53, y }, 8);
  drawText(pen, drawable(itemLine(scene, item)), { x, y: text ? y - 12 : y }, { size: 22, maxWidth: width });
  if (text) drawProse(pen, text, { x, y: y + 13 }, { size: 20, width, colour: SIDE_COLOURS[item.seat].light });
}
