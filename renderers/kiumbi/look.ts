/** The colours and signs that the field and the cards share. */
import { isFieldPortal, type Trait } from '../../src/games/kiumbi/content.ts';
import type { Side } from '../../src/games/kiumbi/places.ts';
import { type Card, cardOf, type Pool } from '../../src/games/kiumbi/pool.ts';
import { type Pen, type Point, squareAround } from '../kit/canvas.ts';
import { drawGlyph, type Glyph } from '../kit/glyphs.ts';
import { PALETTE, SIDES, type SideColours } from '../kit/palette.ts';
import { fillEdged, type Shape, sideShape } from '../kit/shapes.ts';
import { drawSprite } from '../kit/sprites.ts';
import { drawText } from '../kit/text.ts';

export const SIDE_COLOURS: Record<Side, SideColours> = { south: SIDES.blue, north: SIDES.amber };

export function emblem(side: Side, centre: Point, radius: number): Shape {
  return sideShape(side === 'south' ? 'blue' : 'amber', centre, radius);
}

export interface Tint {
  deep: string;
  main: string;
  light: string;
}

export const TINTS = {
  unknown: { deep: '#241d4a', main: '#3a2f73', light: '#6f5fc4' },
  neutral: { deep: '#2b3147', main: '#3d4563', light: '#8590b5' },
  green: { deep: '#123d2e', main: '#1d6b48', light: '#8ff0ba' },
  red: { deep: '#4a1626', main: '#85233a', light: '#ffa3ad' },
  violet: { deep: '#35195c', main: '#6232a8', light: '#e2bdff' },
  teal: { deep: '#0f3a4a', main: '#166a80', light: '#96e8f7' },
} as const satisfies Record<string, Tint>;

export function tintOf(card: Card): Tint {
  if (card.type !== 'portal') return card.type === 'kiumbi' ? TINTS.green : TINTS.violet;
  return card.kind === 'trap' ? TINTS.red : TINTS.teal;
}

/** A face-down portal has neither an icon nor a glyph, and nor has a neutral one. */
export function portalLook(pool: Pool, property: string | null): { tint: Tint; icon?: string; glyph?: Glyph } {
  if (property === null) return { tint: TINTS.unknown };
  if (property === 'helpful') return { tint: TINTS.green, glyph: 'boost' };
  if (property === 'harmful') return { tint: TINTS.red, glyph: 'sink' };
  if (isFieldPortal(property)) return { tint: TINTS.neutral };
  const card = cardOf(pool, property);
  return { tint: tintOf(card), icon: card.icon };
}

/** Arriving awake leaves no mark on the field. */
export const TRAIT_GLYPHS: Record<Trait, Glyph> = {
  awake: 'eye',
  armoured: 'helmet',
  venomous: 'claws',
  draining: 'rebound',
  warded: 'target',
};

const BADGES = {
  life: {
    shape: 'M50 93C16 70 5 54 5 34C5 6 40 2 50 22C60 2 95 6 95 34C95 54 84 70 50 93Z',
    colour: '#d6283f',
    rise: 0.05,
  },
  attack: { shape: 'M50 6a44 44 0 0 1 0 88a44 44 0 0 1 0 -88Z', colour: '#e9edf9', rise: 0 },
  mana: { shape: 'M50 4L93 32V68L50 96L7 68V32Z', colour: '#0e8fb3', rise: 0 },
};

/** A figure in a heart, on a steel boss or in a gem. */
export function drawBadge(pen: Pen, kind: keyof typeof BADGES, figure: number | string, at: Point, size: number): void {
  const { shape, colour, rise } = BADGES[kind];
  if (kind === 'attack')
    drawGlyph(pen, 'sword', { x: at.x + size * 0.04, y: at.y - size * 0.04 }, size * 1.2, colour, true);
  const side = kind === 'attack' ? size * 0.88 : size;
  drawSprite(pen, `kiumbi badge ${kind}`, squareAround(at, side), (own) =>
    fillEdged(own, shape, colour, PALETTE.ink, 4),
  );
  drawText(
    pen,
    String(figure),
    { x: at.x, y: at.y - size * rise },
    {
      size: size * 0.62,
      align: 'center',
      maxWidth: size * 0.72,
      colour: kind === 'attack' ? PALETTE.ink : PALETTE.text,
    },
  );
}
