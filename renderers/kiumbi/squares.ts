/** One square of the field: its portal, and the kiumbi that stands or has just died on it. */

import type { Side } from '../../src/games/kiumbi/places.ts';
import { kiumbiOf } from '../../src/games/kiumbi/pool.ts';
import { attackOf, isAsleep, lifeOf } from '../../src/games/kiumbi/units.ts';
import type { SeenPortal, Unit } from '../../src/games/kiumbi/view.ts';
import { signed } from '../../src/text/signed.ts';
import { type Box, inset, type Pen, type Point, squareAround } from '../kit/canvas.ts';
import { drawGlyph, type Glyph } from '../kit/glyphs.ts';
import { drawIcon } from '../kit/icons.ts';
import { PALETTE } from '../kit/palette.ts';
import { clipped, fill, fillBox, fillEdged, oval, roundBox, stroke } from '../kit/shapes.ts';
import { drawSprite } from '../kit/sprites.ts';
import { drawText, textWidth } from '../kit/text.ts';
import { drawBadge, emblem, portalLook, SIDE_COLOURS, type Tint } from './look.ts';
import type { Scene } from './scene.ts';

export const SQUARE = { width: 90, height: 156 };
/** The strip with the slot's number, at the square's outer end. */
const STRIP = 30;

export function drawSquare(pen: Pen, scene: Scene, side: Side, slot: number, box: Box): void {
  const { view, arrows } = scene;
  const portal = view.heroes[side].portals[slot - 1] as SeenPortal;
  const unit = view.heroes[side].field[slot - 1];
  const dead = scene.fallen.findLast((who) => who.side === side && who.slot === slot);
  const { tint, icon, glyph } = portalLook(view.pool, portal.property);
  const isTop = side === scene.top;
  const body = { ...box, y: box.y + (isTop ? STRIP : 0), height: box.height - STRIP };
  const middle = { x: box.x + box.width / 2, y: body.y + body.height / 2 };
  const strip = { x: middle.x, y: isTop ? box.y + STRIP / 2 + 2 : box.y + box.height - STRIP / 2 - 2 };

  fillBox(pen, box, portal.coveredBy ? SIDE_COLOURS[portal.coveredBy].main : tint.main, 14);
  fillBox(pen, inset(box, portal.coveredBy ? 3 : 2), tint.deep, 12);
  drawText(pen, String(slot), strip, { size: 22, align: 'center', colour: PALETTE.muted });
  if (portal.coveredBy) drawCover(pen, portal.coveredBy, { ...strip, x: strip.x - 26 });

  const [at, size] = unit || dead ? [{ ...strip, x: strip.x + 26 }, 24] : [middle, 50];
  if (!unit && !dead) drawWell(pen, tint, portal.property === null, middle);
  if (icon) drawIcon(pen, icon, at, size, tint.light);
  if (glyph) drawGlyph(pen, glyph, at, size * 0.85, tint.light);

  const isAttacking =
    arrows.pastRound === null && side === arrows.attacker && arrows.attacks.some((each) => each.slot === slot);
  if (unit) drawUnit(pen, scene, side, unit, isAttacking, body);
  else if (dead) {
    drawToken(pen, side, kiumbiOf(view.pool, dead.card).icon, '#2a2f45d0', { ...middle, y: middle.y - 8 });
    drawGlyph(pen, 'skull', { ...middle, y: middle.y + 30 }, 40, PALETTE.text, true);
  }
}

function drawCover(pen: Pen, side: Side, at: Point): void {
  fill(pen, emblem(side, at, 11), SIDE_COLOURS[side].main);
  drawGlyph(pen, 'star', at, 17, SIDE_COLOURS[side].onMain);
}

/** A face-down portal whirls, and a known one is still. */
function drawWell(pen: Pen, tint: Tint, isFaceDown: boolean, at: Point): void {
  drawSprite(pen, `kiumbi well ${tint.main} ${isFaceDown}`, squareAround(at, 82), (own) => {
    fillEdged(own, oval(50, 50, 43), isFaceDown ? tint.main : `${PALETTE.ink}`, `${tint.light}90`, 3);
    if (isFaceDown) clipped(own, oval(50, 50, 43), () => drawIcon(own, 'vortex', { x: 50, y: 50 }, 92, tint.light));
  });
}

function drawToken(pen: Pen, side: Side, icon: string, veil: string | null, at: Point): void {
  const colours = SIDE_COLOURS[side];
  drawSprite(pen, `kiumbi token ${side} ${icon} ${veil}`, squareAround(at, 90), (own) => {
    const centre = { x: 50, y: 50 };
    const face = emblem(side, centre, 39.5);
    fillEdged(own, emblem(side, centre, 42.5), PALETTE.text, PALETTE.ink, 3);
    fill(own, face, colours.main);
    clipped(own, face, () => {
      fill(own, oval(50, 6, 58, 40), '#ffffff1f');
      drawIcon(own, icon, centre, 62, colours.onMain);
    });
    own.globalCompositeOperation = 'source-atop';
    if (veil) fill(own, 'M0 0H100V100H0Z', veil);
  });
}

function drawUnit(pen: Pen, { view }: Scene, side: Side, unit: Unit, isAttacking: boolean, body: Box): void {
  const at = { x: body.x + body.width / 2, y: body.y + 50 };
  const sleeps = isAsleep(unit) && !isAttacking;
  drawToken(pen, side, kiumbiOf(view.pool, unit.card).icon, sleeps || unit.imprisoned > 0 ? '#1c2038a0' : null, at);
  if (unit.imprisoned > 0) {
    const bars = [-22, 0, 22].map((offset) => `M${at.x + offset} ${at.y - 34}v68`).join('');
    stroke(pen, bars, PALETTE.ink, 9);
    stroke(pen, bars, PALETTE.muted, 5);
    drawTag(pen, 'pause', String(unit.imprisoned), PALETTE.text, { x: body.x + 2, y: body.y + 16 }, 1);
  }
  if (sleeps) {
    const rounds = unit.lulled > 0 ? String(unit.lulled) : '';
    drawTag(pen, 'moon', rounds, PALETTE.gold, { x: body.x + body.width - 2, y: body.y + 16 }, -1);
  }

  const y = body.y + body.height - 24;
  drawBadge(pen, 'life', lifeOf(unit), { x: at.x - 22, y: y + 1 }, 42);
  drawBadge(pen, 'attack', attackOf(unit), { x: at.x + 21, y }, 40);
  // What waits for the fight sits on the figure that it will change.
  const { life, attack } = unit.boost;
  if (life !== 0) drawTag(pen, null, signed(life), PALETTE.good, { x: body.x, y: y - 29 }, 1);
  if (unit.heal > 0) drawTag(pen, 'heart', String(unit.heal), PALETTE.good, { x: body.x, y: y - (life ? 56 : 29) }, 1);
  const colour = attack > 0 ? PALETTE.good : '#ffa3ad';
  if (attack !== 0) drawTag(pen, null, signed(attack), colour, { x: body.x + body.width, y: y - 29 }, -1);
}

/** It grows from a point to the right, or with -1 to the left. */
function drawTag(pen: Pen, glyph: Glyph | null, text: string, colour: string, from: Point, way: 1 | -1): void {
  const width = 8 + (glyph ? 19 : 0) + Math.ceil(textWidth(text));
  const x = way === 1 ? from.x : from.x - width;
  fillEdged(pen, roundBox({ x, y: from.y - 13, width, height: 26 }, 13), PALETTE.ink, `${colour}80`, 1);
  if (glyph) drawGlyph(pen, glyph, { x: x + 13.5, y: from.y }, 19, colour);
  drawText(pen, text, { x: x + width - 4, y: from.y }, { colour, align: 'right' });
}
