/** A hero's panel: its player, life and mana, its counts, and the names of its kiumbi. */
import { OPENING_CARDS } from '../../src/games/kiumbi/hero.ts';
import { awaitedSide } from '../../src/games/kiumbi/judge.ts';
import type { Side } from '../../src/games/kiumbi/places.ts';
import { factionOf } from '../../src/games/kiumbi/pool.ts';
import { fieldSize } from '../../src/games/kiumbi/units.ts';
import type { SeenHero, Unit } from '../../src/games/kiumbi/view.ts';
import { numeral } from '../../src/text/signed.ts';
import { type Box, columns, inset, type Pen, type Point } from '../kit/canvas.ts';
import { type Chip, chipWidth, drawChip } from '../kit/chips.ts';
import { drawGlyph, type Glyph } from '../kit/glyphs.ts';
import { drawIcon } from '../kit/icons.ts';
import { PALETTE } from '../kit/palette.ts';
import { fillBox, fillEdged } from '../kit/shapes.ts';
import { drawText, textWidth } from '../kit/text.ts';
import { drawBadge, emblem, SIDE_COLOURS } from './look.ts';
import { marksOf } from './notes.ts';
import { cardName, type Scene } from './scene.ts';

export const PANEL_HEIGHT = 88;
const ROSTER_LINE = 32;
const ROSTER_COLUMNS = 3;
const PADDING = 8;
const VITALS_WIDTH = 176;
const COUNT_GAP = 18;
const WELL = '#0d102060';

export function rosterHeight({ field }: SeenHero): number {
  return Math.ceil(fieldSize(field) / ROSTER_COLUMNS) * ROSTER_LINE;
}

export function drawPanel(pen: Pen, scene: Scene, side: Side, box: Box): void {
  const colours = SIDE_COLOURS[side];
  const hero = scene.view.heroes[side];
  const status = statusOf(scene, side);
  fillBox(pen, box, status ? colours.main : PALETTE.panel, 12);
  if (status) fillBox(pen, inset(box, 3), colours.deep, 9);

  const y = box.y + 27;
  const crest = { x: box.x + 30, y };
  const faction = factionOf(scene.view.pool, hero.faction);
  fillEdged(pen, emblem(side, crest, 19), colours.main, PALETTE.ink, 1);
  drawIcon(pen, faction.icon, crest, 28, colours.onMain);

  const x = box.x + 58;
  const room = box.width - VITALS_WIDTH - 66;
  const chip = status && { ...status, ground: colours.main, colour: colours.onMain };
  const taken = drawText(
    pen,
    scene.names[side],
    { x, y },
    { size: 28, maxWidth: room - (chip ? chipWidth(chip) + 12 : 0) },
  );
  if (chip) drawChip(pen, chip, { x: Math.round(x + taken + 12), y });
  drawCounts(pen, scene, hero, { x: box.x + 14, y: box.y + 66 }, room + 56);
  drawVitals(pen, hero, { ...box, x: box.x + box.width - VITALS_WIDTH, width: VITALS_WIDTH });
  if (box.height > PANEL_HEIGHT) drawRoster(pen, scene, side, { ...inset(box, PADDING), y: box.y + PANEL_HEIGHT - 4 });
}

function statusOf({ view, result, words }: Scene, side: Side): Chip | undefined {
  const chip = (id: string, glyph: Glyph): Chip => ({ label: words.text(`kiumbi-board-${id}`), glyph });
  if (result) return result.winners.includes(side) ? chip('winner', 'star') : undefined;
  if (view.phase === 'opening') {
    return view.heroes[side].counts.hand < OPENING_CARDS ? chip('picking', 'play') : chip('ready', 'tick');
  }
  if (awaitedSide(view) !== side) return undefined;
  return view.phase === 'turn' ? chip('turn', 'sword') : chip('blocks', 'shield');
}

function drawCounts(pen: Pen, { words }: Scene, { counts, graveyard }: SeenHero, at: Point, room: number): void {
  const figures = {
    hand: String(counts.hand),
    deck: String(counts.deck),
    graveyard: graveyard > 0 ? String(graveyard) : '',
    'portal-cards': counts.portalCards > 0 ? String(counts.portalCards) : '',
    pendants: counts.pendants > 0 ? `${counts.loaded}/${counts.pendants}` : '',
  };
  const shown = Object.entries(figures).flatMap(([id, figure]) =>
    figure ? [{ label: words.text(`kiumbi-board-${id}`), figure }] : [],
  );
  const labels = shown.reduce((sum, { label }) => sum + textWidth(label, { weight: 500 }), 0);
  const rest = shown.reduce((sum, { figure }) => sum + textWidth(figure) + 6 + COUNT_GAP, -COUNT_GAP);
  const squeeze = Math.min(1, (room - rest) / labels);
  let { x } = at;
  for (const { label, figure } of shown) {
    const maxWidth = textWidth(label, { weight: 500 }) * squeeze;
    x += drawText(pen, label, { ...at, x }, { weight: 500, colour: PALETTE.muted, maxWidth }) + 6;
    x += drawText(pen, figure, { ...at, x }, { colour: PALETTE.gold }) + COUNT_GAP;
  }
}

/** Each above its bar, which shows how much of the most it is. */
function drawVitals(pen: Pen, { life, mana, figures }: SeenHero, box: Box): void {
  const vitals = [
    ['life', life, figures.life, PALETTE.danger],
    ['mana', mana, figures.maxMana, '#5fd6f5'],
  ] as const;
  vitals.forEach(([kind, value, most, colour], index) => {
    const x = box.x + 46 + index * 82;
    drawBadge(pen, kind, numeral(value), { x, y: box.y + 37 }, 60);
    const bar = { x: x - 32, y: box.y + 71, width: 64, height: 8 };
    fillBox(pen, bar, PALETTE.ink, 4);
    if (value > 0) fillBox(pen, { ...bar, width: Math.max(8, bar.width * Math.min(1, value / most)) }, colour, 4);
  });
}

function drawRoster(pen: Pen, scene: Scene, side: Side, box: Box): void {
  const cells = columns({ ...box, height: ROSTER_LINE - 4 }, ROSTER_COLUMNS, 4);
  const units = scene.view.heroes[side].field.flatMap((unit, index) => (unit ? [{ unit, slot: index + 1 }] : []));
  units.forEach(({ unit, slot }, index) => {
    const cell = cells[index % ROSTER_COLUMNS] as Box;
    drawEntry(pen, scene, side, unit, slot, { ...cell, y: cell.y + Math.floor(index / ROSTER_COLUMNS) * ROSTER_LINE });
  });
}

function drawEntry(pen: Pen, scene: Scene, side: Side, unit: Unit, slot: number, box: Box): void {
  const y = box.y + box.height / 2;
  const { light } = SIDE_COLOURS[side];
  const marks = marksOf(scene.view.pool, unit);
  fillBox(pen, box, WELL, 7);
  drawText(pen, String(slot), { x: box.x + 8, y }, { colour: light });
  const maxWidth = box.width - 32 - marks.length * 22;
  const taken = drawText(pen, cardName(scene, unit.card), { x: box.x + 26, y }, { weight: 500, maxWidth });
  // At the far end of the cell, a mark would read as the next kiumbi's.
  marks.forEach(({ glyph }, index) => {
    drawGlyph(pen, glyph, { x: box.x + 26 + taken + 14 + index * 22, y }, 20, PALETTE.gold);
  });
}
