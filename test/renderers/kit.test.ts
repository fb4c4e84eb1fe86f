import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Pen, PICTURE_WIDTH, painted } from '../../renderers/kit/canvas.ts';
import { canDraw } from '../../renderers/kit/fonts.ts';
import { drawIcon } from '../../renderers/kit/icons.ts';
import { drawableName } from '../../renderers/kit/names.ts';
import { SIDES } from '../../renderers/kit/palette.ts';
import { renderPng } from '../../renderers/kit/png.ts';
import { Recent } from '../../renderers/kit/recent.ts';
import { fill, fillBox, oval } from '../../renderers/kit/shapes.ts';
import { drawSprite } from '../../renderers/kit/sprites.ts';
import { drawText, fitText, textWidth } from '../../renderers/kit/text.ts';
import { decode, shareChanged } from './pixels.ts';

const pixelsOf = (paint: (pen: Pen) => void) => Buffer.from(painted(300, 60, paint).data());

describe('fonts', () => {
  it('hold Latin, Cyrillic and the punctuation of the four languages', () => {
    expect(canDraw('Œuvre ñ ¿¡ « Ёжик » − … ’')).toBe(true);
  });

  it.each(['李', 'م', '🎉', '♥', '→'])('do not hold %s', (character) => {
    expect(canDraw(`a${character}`)).toBe(false);
  });
});

describe('a name in a picture', () => {
  it.each([
    ['keeps markup as typed', '**Ann** <script>', '**Ann** <script>'],
    ['turns fancy letters into plain ones', '𝓐𝓷𝓷 Ｂ', 'Ann B'],
    ['loses emoji of every build', '👩🏽‍🚀 Ann 🇫🇷 ❤️ 7️⃣', 'Ann 7'],
    ['loses control and direction characters', '\u202eAnn\u0000\u200b\u2066', 'Ann'],
    ['stays on one line', 'Ann\n\tLee', 'Ann Lee'],
    ['loses a tower of accents', `x${'\u0301'.repeat(30)}`, 'x\u0301\u0301'],
    ['is cut at 32 characters', 'a'.repeat(50), `${'a'.repeat(31)}…`],
    ['falls back if the fonts lack a letter', 'Ann 李', 'South'],
    ['falls back if only emoji were there', '🎉🎉', 'South'],
    ['falls back if it is invisible', '\u3164 \u200d', 'South'],
  ])('%s', (_, name, shown) => {
    expect(drawableName(name, 'South')).toBe(shown);
  });

  it('can always be drawn, and is never blank', () => {
    const property = fc.property(
      fc.string({
        unit: fc.oneof(
          fc.string({ unit: 'grapheme', maxLength: 1 }),
          fc.string({ unit: 'binary-ascii', maxLength: 3 }),
        ),
      }),
      (name) => {
        const shown = drawableName(name, 'South');
        return canDraw(shown) && /\S/.test(shown) && !/\p{C}/u.test(shown);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('text that must fit a width', () => {
  const name = 'Bartholomew the Bold';

  it('is left alone if it fits', () => {
    expect(fitText(name, { size: 30, maxWidth: 600 })).toMatchObject({ text: name, size: 30 });
  });

  it('shrinks before it is cut', () => {
    const maxWidth = textWidth(name, { size: 24 });
    expect(fitText(name, { size: 30, maxWidth })).toMatchObject({ text: name, size: 24 });
  });

  it('is cut rather than drawn under ten pixels on a phone', () => {
    expect(fitText(name, { size: 30, maxWidth: 100 })).toMatchObject({
      text: expect.stringMatching(/^Barth.*…$/),
      size: 20,
    });
    expect(fitText(name, { size: 8 }).size).toBe(20);
  });

  it('leaves no ink past that width', () => {
    const pen = painted(300, 60, (own) => drawText(own, 'Ш'.repeat(40), { x: 0, y: 30 }, { maxWidth: 150 })).getContext(
      '2d',
    );
    const hasInk = (x: number, width: number) => pen.getImageData(x, 0, width, 60).data.some(Boolean);
    expect([hasInk(130, 20), hasInk(151, 149)]).toEqual([true, false]);
  });
});

describe('icons', () => {
  const icon = (name: string) => pixelsOf((pen) => drawIcon(pen, name, { x: 30, y: 30 }, 60, 'white'));

  it.each(['no-such-icon', '__proto__', 'constructor'])('have a stand-in for the unknown name %s', (name) => {
    expect(icon(name).some(Boolean)).toBe(true);
    expect(icon(name).equals(icon('another-unknown'))).toBe(true);
    expect(icon(name).equals(icon('frog'))).toBe(false);
  });
});

describe('a PNG', () => {
  const paint = (pen: Pen) => {
    fillBox(pen, { x: 0, y: 0, width: 301, height: 60 }, '#123457');
    for (let hue = 0; hue < 20; hue++) fill(pen, oval(25 + hue * 13, 30, 21), `hsl(${hue * 18} 80% 55%)`);
    drawText(pen, 'Smooth edges', { x: 40, y: 30 });
  };

  it('keeps flat colours exactly, and edges closely', async () => {
    const picture = await decode(await renderPng(301, 60, paint));
    const original = painted(301, 60, paint).data();
    expect([picture.width, picture.height]).toEqual([301, 60]);
    expect([...picture.rgba({ x: 300, y: 59, width: 1, height: 1 })]).toEqual([0x12, 0x34, 0x57, 0xff]);
    expect(shareChanged(picture.rgba(), original, 0)).toBeLessThan(0.15);
    expect(shareChanged(picture.rgba(), original, 24)).toBeLessThan(0.002);
  });

  it('is the same whatever was drawn before it, even by a painter that failed', async () => {
    const first = await renderPng(PICTURE_WIDTH, 60, paint);
    const failing = renderPng(PICTURE_WIDTH, 200, (pen) => {
      fillBox(pen, { x: 0, y: 0, width: 500, height: 200 }, 'red');
      pen.save();
      pen.clip(oval(5, 5, 5));
      pen.scale(2, 2);
      pen.globalAlpha = 0.5;
      pen.textAlign = 'right';
      throw new Error('Spilt');
    });
    await expect(failing).rejects.toThrow('Spilt');
    expect((await renderPng(PICTURE_WIDTH, 60, paint)).equals(first)).toBe(true);
  });

  it('keeps the two sides apart in greyscale', async () => {
    const png = await renderPng(2, 1, (pen) => {
      for (const [x, { main }] of Object.values(SIDES).entries()) fillBox(pen, { x, y: 0, width: 1, height: 1 }, main);
    });
    const [blue, amber] = (await decode(png)).grey();
    expect(amber - blue).toBeGreaterThan(70);
  });
});

it('a sprite stays in its picture when the cache gives up its pixels', () => {
  const box = { x: 0, y: 0, width: 4, height: 4 };
  const picture = painted(4, 4, (pen) => drawSprite(pen, 'red', box, (own) => fill(own, 'M0 0H100V100H0Z', 'red')));
  painted(4, 4, (pen) => {
    for (let other = 0; other < 500; other++) drawSprite(pen, `other ${other}`, box, () => {});
  });
  expect([...picture.data().subarray(0, 4)]).toEqual([255, 0, 0, 255]);
});

it('the cache forgets what was used longest ago', () => {
  const discarded: string[] = [];
  const cache = new Recent<string>(2, (value) => discarded.push(value));
  const made: string[] = [];
  for (const key of 'abacab') cache.get(key, () => String(made.push(key)));
  expect(made.join('')).toBe('abcb');
  expect(discarded).toEqual(['2', '3']);
});
