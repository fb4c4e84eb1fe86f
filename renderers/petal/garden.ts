/** All that surrounds the ribbon, and the rose at its heart. */
import { bySide } from '../../src/games/petal/board.ts';
import { lapOf } from '../../src/games/petal/ribbon.ts';
import { type Box, type Pen, PICTURE_WIDTH } from '../kit/canvas.ts';
import { drawGlyph } from '../kit/glyphs.ts';
import { drawableName } from '../kit/names.ts';
import { PALETTE } from '../kit/palette.ts';
import { fill, fillBox, fillEdged, oval, roundBox } from '../kit/shapes.ts';
import { drawText, fitText, shorten } from '../kit/text.ts';
import { drawLoosePetal, drawRose } from './flowers.ts';
import { CENTRE, drawMarker, pointAt } from './ribbon.ts';
import { COLOURS, GARDEN, type Scene, statusOf } from './scene.ts';

const MARGIN = 16;
/** The angle between one drifting petal and the next, which spreads them evenly without a pattern. */
const GOLDEN_STEP = 4.583;
const DRIFT = ['#3d1433', '#57173c', '#7c1a45'];

export function drawGarden(pen: Pen, scene: Scene, box: Box): void {
  fillBox(pen, box, GARDEN.night);
  fill(pen, oval(CENTRE.x, CENTRE.y, 372), '#1c1027');
  fill(pen, oval(CENTRE.x, CENTRE.y, 306), GARDEN.dusk);
  fill(pen, oval(CENTRE.x, CENTRE.y, 200), '#2c1230');
  // More of them fall as the gauges fill, and a shower when the duel is won.
  const { challenger, defender } = scene.board.fighters;
  const petals = scene.winner ? 110 : 26 + challenger.boxes + defender.boxes;
  for (let petal = 0; petal < petals; petal++) {
    const at = pointAt(petal * GOLDEN_STEP, 285 + ((petal * 53) % 170));
    const colour = scene.winner && petal % 4 === 0 ? GARDEN.rose : (DRIFT[petal % DRIFT.length] as string);
    if (at.y > 90 && at.y < 570) drawLoosePetal(pen, at, 20 + ((petal * 7) % 16), petal * 1.7, colour);
  }
  drawRose(pen, CENTRE, 148);
}

export function drawCaptions(pen: Pen, scene: Scene): void {
  const { board, words } = scene;
  const right = PICTURE_WIDTH - MARGIN;
  drawText(
    pen,
    words.text('petal-duel', { duel: board.terms.duel }),
    { x: MARGIN, y: 28 },
    { size: 28, maxWidth: 300 },
  );
  const lap = words.text('petal-lap', { lap: lapOf(board) });
  drawText(pen, lap, { x: MARGIN, y: 62 }, { size: 22, weight: 500, colour: GARDEN.muted });

  const servant = drawableName(words.name(board.terms.servant.names), words.text('petal-servant'));
  const style = { size: 24, align: 'right', colour: PALETTE.magic, maxWidth: 340 } as const;
  drawText(pen, servant, { x: right - 62, y: 30 }, style);
  drawMarker(pen, scene, { x: right - 26, y: 36 }, false);

  board.bystanders.forEach(({ resting }, index) => {
    drawGlyph(pen, 'person', { x: right - 14 - index * 27, y: 612 }, 28, resting ? GARDEN.line : GARDEN.silk);
  });
  drawStatus(pen, scene);
}

function drawStatus(pen: Pen, scene: Scene): void {
  const { toAct, winner, isOver } = scene;
  const colour = isOver ? PALETTE.ink : toAct ? COLOURS[toAct].light : PALETTE.text;
  const style = { size: winner ? 30 : 24, align: 'center', colour, maxWidth: 270 } as const;
  // A long name is cut short, and not what is said of it.
  const statusWith = (name: string): string =>
    statusOf(
      scene,
      bySide(() => name),
    );
  const fits = (name: string): boolean => fitText(statusWith(name), style).text === statusWith(name);
  const status = statusWith(shorten(scene.names[winner ?? toAct ?? 'challenger'], fits));
  const width = fitText(status, style).width + 32;
  const y = CENTRE.y + 62;
  const plate = roundBox({ x: CENTRE.x - width / 2, y: y - 23, width, height: 46 }, 23);
  fillEdged(pen, plate, isOver ? PALETTE.gold : GARDEN.night, isOver ? GARDEN.wine : PALETTE.gold, 2);
  drawText(pen, status, { x: CENTRE.x, y }, style);
}
