/** What a character can run out of: life and Spirit. */
import { type Box, centreOf, columns, inset, type Pen } from '../../kit/canvas.ts';
import { drawGlyph, type Glyph } from '../../kit/glyphs.ts';
import { PALETTE } from '../../kit/palette.ts';
import { fillBox } from '../../kit/shapes.ts';
import { drawText } from '../../kit/text.ts';
import { drawHealthBoxes } from '../health.ts';
import { SPENT_COLOUR, SPIRIT_COLOUR, WARNING_COLOUR } from '../look.ts';
import type { Card, Figures } from './card.ts';

interface Gauge {
  label: string;
  glyph: Glyph;
  colour: string;
  left: number;
  most: number;
  warning?: string | undefined;
}

/** More points than this are drawn as a bar. */
const MOST_PIPS = 14;

export function drawVitals(pen: Pen, { words }: Card, figures: Figures, area: Box): void {
  const { boxes, lifePerBox, life, wounds, spirit } = figures;
  const [lifeBox = area, spiritBox] = columns(area, spirit.most > 0 ? 2 : 1, 8);
  const heart = { label: words.text('systotem-life'), glyph: 'heart', colour: PALETTE.danger } as const;
  drawHealthBoxes(pen, boxes, lifePerBox, drawGauge(pen, { ...heart, ...life, warning: wounds }, lifeBox));
  if (!spiritBox) return;
  const gauge: Gauge = { label: words.text('systotem-spirit'), glyph: 'diamond', colour: SPIRIT_COLOUR, ...spirit };
  drawPoints(pen, gauge, drawGauge(pen, gauge, spiritBox));
}

/** Draws the panel and its heading. Returns the room under that. */
function drawGauge(pen: Pen, { label, glyph, colour, left, most, warning }: Gauge, box: Box): Box {
  const inside = inset(box, 12);
  const y = inside.y + 12;
  fillBox(pen, box, PALETTE.panel, 12);
  drawGlyph(pen, glyph, { x: inside.x + 12, y }, 24, colour);
  const start = inside.x + 42 + drawText(pen, label, { x: inside.x + 32, y }, { size: 24 });
  let end = inside.x + inside.width - 2;
  end -= drawText(pen, `/ ${most}`, { x: end, y: y + 2 }, { size: 22, colour: PALETTE.muted, align: 'right' }) + 6;
  end -= drawText(pen, String(left), { x: end, y }, { size: 28, align: 'right' }) + 10;
  if (warning) drawText(pen, warning, { x: start, y: y + 2 }, { colour: WARNING_COLOUR, maxWidth: end - start });
  return { ...inside, y: inside.y + 34, height: inside.height - 34 };
}

function drawPoints(pen: Pen, { glyph, colour, left, most }: Gauge, area: Box): void {
  const { y } = centreOf(area);
  if (most > MOST_PIPS) {
    const bar = { ...area, y: y - 10, height: 20 };
    fillBox(pen, bar, PALETTE.ink, 10);
    if (left > 0) fillBox(pen, { ...bar, width: Math.max(20, (bar.width * left) / most) }, colour, 10);
    return;
  }
  const step = Math.min(area.height, area.width / most);
  for (let index = 0; index < most; index++) {
    const centre = { x: area.x + step * (index + 0.5), y };
    const size = Math.min(area.height, step * 1.2);
    drawGlyph(pen, glyph, centre, size, index < left ? colour : SPENT_COLOUR);
    if (index >= left) drawGlyph(pen, glyph, centre, size - 8, PALETTE.panel);
  }
}
