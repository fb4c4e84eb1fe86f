/** Small signs that the fonts do not have, drawn bolder than the icons are so that they read at ten pixels. */
import { type Pen, type Point, squareAround } from '../kit/canvas.ts';
import { PALETTE } from '../kit/palette.ts';
import { fillEdged } from '../kit/shapes.ts';
import { drawSprite } from '../kit/sprites.ts';

const GLYPHS = {
  sword: 'M92 8L88 32L52 66L62 76L54 84L40 70L20 92L8 80L30 60L16 46L24 38L34 48L68 12Z',
  shield: 'M50 8Q68 20 86 20Q88 72 50 92Q12 72 14 20Q32 20 50 8Z',
  boost: 'M50 8L90 52H68V90H32V52H10Z',
  energy: 'M62 6L18 56H44L36 94L82 40H55Z',
  play: 'M22 12L86 50L22 88Z',
  tick: 'M8 54L22 40L40 58L78 16L92 30L40 86Z',
  star: 'M50 8L63 36L93 39L70 60L77 90L50 75L23 90L30 60L7 39L37 36Z',
  skull:
    'M50 8C24 8 10 26 10 46Q10 64 28 70V90H72V70Q90 64 90 46C90 26 76 8 50 8ZM33 36a11 11 0 0 1 0 22a11 11 0 0 1 0 -22ZM67 36a11 11 0 0 1 0 22a11 11 0 0 1 0 -22ZM50 58L57 72H43Z',
};
export type Glyph = keyof typeof GLYPHS;

/** `edged` is for a glyph over the board. */
export function drawGlyph(pen: Pen, glyph: Glyph, centre: Point, size: number, colour: string, edged = false): void {
  drawSprite(pen, `glyph ${glyph} ${colour} ${edged}`, squareAround(centre, size), (own) =>
    fillEdged(own, GLYPHS[glyph], colour, edged ? PALETTE.ink : 'transparent', 7),
  );
}
