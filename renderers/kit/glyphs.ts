/** Small signs that the fonts do not have, drawn bolder than the icons are so that they read at ten pixels. */
import { type Pen, type Point, squareAround } from './canvas.ts';
import { PALETTE } from './palette.ts';
import { fillEdged } from './shapes.ts';
import { drawSprite } from './sprites.ts';

const GLYPHS = {
  sword: 'M92 8L88 32L52 66L62 76L54 84L40 70L20 92L8 80L30 60L16 46L24 38L34 48L68 12Z',
  shield: 'M50 8Q68 20 86 20Q88 72 50 92Q12 72 14 20Q32 20 50 8Z',
  boost: 'M50 8L90 52H68V90H32V52H10Z',
  energy: 'M62 6L18 56H44L36 94L82 40H55Z',
  play: 'M22 12L86 50L22 88Z',
  tick: 'M8 54L22 40L40 58L78 16L92 30L40 86Z',
  star: 'M50 8L63 36L93 39L70 60L77 90L50 75L23 90L30 60L7 39L37 36Z',
  heart: 'M50 90C20 68 6 52 6 34C6 8 40 4 50 28C60 4 94 8 94 34C94 52 80 68 50 90Z',
  diamond: 'M50 4L88 50L50 96L12 50Z',
  pause: 'M20 14H42V86H20ZM58 14H80V86H58Z',
  rebound: 'M4 38L40 6V26C76 26 94 44 94 66Q94 82 84 94C82 62 68 52 40 52V70Z',
  person: 'M50 6a22 22 0 0 1 0 44a22 22 0 0 1 0 -44ZM10 92C10 46 90 46 90 92Z',
  mask: 'M12 10Q50 22 88 10V48C88 76 68 94 50 94C32 94 12 76 12 48ZM22 36Q22 58 45 52ZM55 52Q78 58 78 36ZM38 70V77H62V70Z',
  claws: 'M42 4Q36 46 4 70Q8 28 42 4ZM76 6Q64 64 20 94Q32 36 76 6ZM96 32Q90 74 56 96Q62 56 96 32Z',
  helmet: 'M50 6C24 6 12 24 12 46V78L40 94V62L24 54V42H45V58H55V42H76V54L60 62V94L88 78V46C88 24 76 6 50 6Z',
  burst: 'M50 2L60 30L86 16L72 42L98 54L69 62L78 92L53 73L34 96L33 67L3 66L27 47L10 20L39 29Z',
  eye: 'M2 50Q50 -6 98 50Q50 106 2 50ZM50 30a20 20 0 0 0 0 40a20 20 0 0 0 0 -40ZM50 40a10 10 0 0 1 0 20a10 10 0 0 1 0 -20Z',
  moon: 'M44 8A43 43 0 1 0 92 60A34 34 0 0 1 44 8Z',
  wave: 'M4 46L28 18L50 52L72 18L96 54V82L72 48L50 82L28 48L4 76Z',
  bubble: 'M24 12H76Q94 12 94 30V54Q94 72 76 72H48L22 94V72Q6 70 6 54V30Q6 12 24 12Z',
  target:
    'M50 4a46 46 0 0 1 0 92a46 46 0 0 1 0 -92ZM50 18a32 32 0 0 0 0 64a32 32 0 0 0 0 -64ZM50 32a18 18 0 0 1 0 36a18 18 0 0 1 0 -36Z',
  sink: 'M50 92L10 48H32V10H68V48H90Z',
  cross: 'M12 26L26 12L50 36L74 12L88 26L64 50L88 74L74 88L50 64L26 88L12 74L36 50Z',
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
