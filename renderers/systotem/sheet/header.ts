/** The top of a sheet: the portrait, who this is, and the figures that a fight asks for. */
import type { Image } from '@napi-rs/canvas';
import { type Box, centreOf, inset, type Pen } from '../../kit/canvas.ts';
import { type Chip, drawChips } from '../../kit/chips.ts';
import { drawGlyph } from '../../kit/glyphs.ts';
import { drawIcon } from '../../kit/icons.ts';
import { drawableName } from '../../kit/names.ts';
import { PALETTE, SIDES } from '../../kit/palette.ts';
import { clipped, fill, fillBox, oval, polygon, roundBox, stroke } from '../../kit/shapes.ts';
import { drawText, fitText, shorten, textWidth } from '../../kit/text.ts';
import { MUTATION_COLOURS } from '../look.ts';
import { type Card, type Figures, roleOf } from './card.ts';
import { TOTEM_ICONS } from './totems.ts';

const PADDING = 12;
const FRAME = 4;

export function portraitBox(header: Box): Box {
  const { x, y, height } = inset(header, PADDING + FRAME);
  return { x, y, width: height, height };
}

export function drawHeader(pen: Pen, card: Card, box: Box, portrait: Image | undefined): void {
  const picture = portraitBox(box);
  fillBox(pen, box, PALETTE.panel, 16);
  fillBox(pen, inset(picture, -FRAME), PALETTE.gold, 14);
  clipped(pen, roundBox(picture, 14 - FRAME), () => {
    pen.imageSmoothingQuality = 'high';
    if (portrait) pen.drawImage(portrait, picture.x, picture.y, picture.width, picture.height);
    else drawEmblem(pen, card, picture);
  });

  const x = picture.x + picture.width + 20;
  const width = box.x + box.width - PADDING - x;
  const tags = tagsOf(card);
  const top = box.y + (card.figures ? 42 : box.height / 2 - 24);
  drawText(pen, fittedName(card, width), { x, y: top }, { size: 46, maxWidth: width });
  drawChips(pen, tags, { x, y: top + 34, width, height: 30 });
  if (card.figures) drawStats(pen, card, card.figures, { x, y: box.y + box.height - PADDING - 84, width, height: 84 });
}

/** However short of room, "Guard 12" keeps its number. */
function fittedName({ sheet, words }: Card, maxWidth: number): string {
  const [, typed = sheet.name, number = ''] = sheet.name.match(/^(.+)( \d{1,3})$/s) ?? [];
  const stem = drawableName(typed, words.text('systotem-picture-character'));
  return shorten(stem, (start) => fitText(start + number, { maxWidth }).text === start + number) + number;
}

function tagsOf({ words, sheet, player, mutation }: Card): Chip[] {
  const role = roleOf(sheet, words);
  const tags: Chip[] = [];
  if (player) tags.push({ label: drawableName(player, role), glyph: 'person' });
  if (sheet.npc || !player) tags.push({ label: role, glyph: sheet.npc ? 'mask' : 'person' });
  if (mutation) tags.push({ label: mutation, glyph: 'claws', ...MUTATION_COLOURS });
  if (!sheet.characteristics) tags.push({ label: words.text('systotem-picture-speaker'), colour: PALETTE.muted });
  return tags;
}

/** The best totem in a sunburst, or a feather for a speaker. */
function drawEmblem(pen: Pen, { sheet, figures }: Card, box: Box): void {
  const colours = sheet.npc ? SIDES.amber : SIDES.blue;
  const centre = centreOf(box);
  const [best] = figures?.totems.toSorted((one, other) => other.rating - one.rating) ?? [];
  fillBox(pen, box, colours.deep);
  fill(pen, polygon(centre, 32, box.width * 0.7, box.width * 0.4), `${colours.main}55`);
  const disc = oval(centre.x, centre.y, box.width * 0.39);
  fill(pen, disc, PALETTE.ink);
  stroke(pen, disc, colours.main, 4);
  drawIcon(pen, best ? TOTEM_ICONS[best.totem] : 'two-feathers', centre, box.width * 0.54, colours.light);
}

function drawStats(pen: Pen, { words, sheet }: Card, figures: Figures, area: Box): void {
  const stats = [
    { id: 'systotem-initiative', glyph: 'energy', value: figures.initiative },
    { id: 'systotem-passive-defence', glyph: 'shield', value: figures.passiveDefence },
    { id: 'systotem-armour', glyph: 'helmet', value: sheet.armour },
  ] as const;
  const labels = stats.map(({ id }) => words.text(id));
  const boxes = sharedOut(
    area,
    labels.map((label) => textWidth(label, { weight: 500 })),
    8,
  );
  for (const [index, { glyph, value }] of stats.entries()) {
    const box = boxes[index] ?? area;
    const { x } = centreOf(box);
    const left = x - (textWidth(String(value), { size: 38 }) + 38) / 2;
    fillBox(pen, box, PALETTE.backdrop, 10);
    drawGlyph(pen, glyph, { x: left + 15, y: box.y + 30 }, 30, PALETTE.gold);
    drawText(pen, String(value), { x: left + 38, y: box.y + 30 }, { size: 38 });
    const style = { weight: 500, colour: PALETTE.muted, align: 'center', maxWidth: box.width - 12 } as const;
    drawText(pen, labels[index] ?? '', { x, y: box.y + 65 }, style);
  }
}

/** Columns of these widths, with the spare room shared out among them. */
function sharedOut(area: Box, widths: readonly number[], gap: number): Box[] {
  const spare = (area.width + gap - widths.reduce((sum, width) => sum + width + gap, 0)) / widths.length;
  const edge = (index: number): number =>
    Math.round(widths.slice(0, index).reduce((x, width) => x + width + spare + gap, area.x));
  return widths.map((_, index) => ({ ...area, x: edge(index), width: edge(index + 1) - edge(index) - gap }));
}
