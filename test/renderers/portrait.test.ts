import { crc32, deflateSync } from 'node:zlib';
import { loadImage } from '@napi-rs/canvas';
import fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { painted } from '../../renderers/kit/canvas.ts';
import { claimedSize } from '../../renderers/kit/image-headers.ts';
import { fillBox } from '../../renderers/kit/shapes.ts';
import { PORTRAIT_LIMITS, portraitFrom } from '../../renderers/portrait.ts';
import { decode } from './pixels.ts';

vi.mock('@napi-rs/canvas', async (original) => {
  const canvas = await original();
  return { ...canvas, loadImage: vi.fn(canvas.loadImage) };
});
beforeEach(() => {
  loadImage.mockClear();
});

const COLOURS = { red: [255, 0, 0], lime: [0, 255, 0], blue: [0, 0, 255], white: [255, 255, 255] };

/** Equal blocks of colour, a row of them for each list. */
function blocks(width, height, ...rows) {
  return painted(width, height, (pen) => {
    for (const [down, row] of rows.entries()) {
      const size = { width: width / row.length, height: height / rows.length };
      for (const [across, colour] of row.entries()) {
        fillBox(pen, { x: across * size.width, y: down * size.height, ...size }, colour);
      }
    }
  });
}

const quarters = blocks(320, 300, ['red', 'lime'], ['blue', 'white']);
const FILES = {
  PNG: quarters.encodeSync('png'),
  JPEG: quarters.encodeSync('jpeg'),
  'lossy WebP': quarters.encodeSync('webp', 80),
  'lossless WebP': quarters.encodeSync('webp', 100),
  GIF: quarters.encodeSync('gif'),
};

/** The colours near the corners, in reading order. */
async function cornersOf(portrait) {
  const picture = await decode(portrait);
  const nameAt = (x, y) => {
    const pixel = picture.rgba({ x, y, width: 1, height: 1 });
    return Object.keys(COLOURS).find((name) => COLOURS[name].every((value, at) => Math.abs(value - pixel[at]) < 40));
  };
  return [nameAt(10, 10), nameAt(245, 10), nameAt(10, 245), nameAt(245, 245)].join(' ');
}

function withSegment(jpeg, marker, body) {
  const head = Buffer.of(0xff, marker, (body.length + 2) >> 8, (body.length + 2) & 0xff);
  return Buffer.concat([jpeg.subarray(0, 2), head, body, jpeg.subarray(2)]);
}

function withExif(jpeg, orientation, rest = Buffer.of()) {
  const tiff = Buffer.from(`4d4d002a000000080001011200030000000100${`0${orientation}`}000000000000`, 'hex');
  return withSegment(jpeg, 0xe1, Buffer.concat([Buffer.from('Exif\0\0'), tiff, rest]));
}

/** A sound PNG of one bit a pixel: a small file, however large the picture. */
function blackPng(width, height) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    FILES.PNG.subarray(0, 8),
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.of(1, 0, 0, 0, 0)])),
    chunk('IDAT', deflateSync(Buffer.alloc((Math.ceil(width / 8) + 1) * height))),
    chunk('IEND', Buffer.of()),
  ]);
}

function patched(file, at, hex) {
  const copy = Buffer.from(file);
  copy.write(hex, at, 'hex');
  return copy;
}

describe('a portrait', () => {
  it.each(Object.entries(FILES))('is made from a %s, as a square JPEG', async (_, file) => {
    expect(claimedSize(file)).toEqual({ width: 320, height: 300 });
    const portrait = await portraitFrom(new Uint8Array(file));
    expect(portrait.toString('hex', 0, 3)).toBe('ffd8ff');
    expect(await decode(portrait)).toMatchObject({ width: 256, height: 256 });
    expect(await cornersOf(portrait)).toBe('red lime blue white');
  });

  it.each([
    [2, 'lime red white blue'],
    [3, 'white blue lime red'],
    [6, 'blue red white lime'],
    [8, 'lime white red blue'],
  ])('stands upright from a photo with the EXIF orientation %i', async (orientation, corners) => {
    expect(await cornersOf(await portraitFrom(withExif(FILES.JPEG, orientation)))).toBe(corners);
  });

  it('keeps the middle of a wide picture, and the upper part of a tall one', async () => {
    const wide = blocks(900, 300, ['red', 'lime', 'blue']).encodeSync('png');
    const tall = blocks(300, 600, ['red'], ['lime'], ['blue']).encodeSync('png');
    expect(await cornersOf(await portraitFrom(wide))).toBe('lime lime lime lime');
    expect(await cornersOf(await portraitFrom(tall))).toBe('red red lime lime');
  });

  it('keeps nothing of the metadata', async () => {
    const photo = withSegment(withExif(FILES.JPEG, 1, Buffer.from('48.85N 2.35E')), 0xfe, Buffer.from('Ann at home'));
    expect((await portraitFrom(photo)).toString('latin1')).not.toMatch(/Exif|48\.85N|Ann at home|ICC_PROFILE/);
  });

  it.each(['black', 'white'])('shows %s line art that had no background', async (colour) => {
    const art = blocks(256, 256, [colour, 'transparent']).encodeSync('png');
    const greys = (await decode(await portraitFrom(art))).grey();
    expect(Math.abs(greys[10] - greys[245])).toBeGreaterThan(60);
  });

  it('averages fine detail instead of sampling it', async () => {
    const stripes = Array.from({ length: 3000 }, (_, at) => (at % 2 ? 'black' : 'white'));
    const greys = (await decode(await portraitFrom(blocks(3000, 3000, stripes).encodeSync('png')))).grey();
    expect(greys.filter((grey) => Math.abs(grey - 128) > 20).length).toBe(0);
  });

  it('takes 30 kB at most, even of noise', async () => {
    const noise = painted(256, 256, (pen) => {
      const image = pen.createImageData(256, 256);
      image.data.set(image.data.map((_, at) => (at % 4 === 3 || crc32(`${at * at}`) % 7 < 3 ? 255 : 0)));
      pen.putImageData(image, 0, 0);
    });
    expect(noise.encodeSync('jpeg', 90).length).toBeGreaterThan(50_000);
    expect((await portraitFrom(noise.encodeSync('png'))).length).toBeLessThanOrEqual(30_000);
  });

  it('is made from a single pixel, and from the longest picture allowed', async () => {
    expect(await portraitFrom(blackPng(1, 1))).toBeDefined();
    expect(await portraitFrom(blackPng(PORTRAIT_LIMITS.side, 2))).toBeDefined();
    expect(loadImage).toHaveBeenCalledTimes(2);
  });
});

describe('an upload', () => {
  const frameOfJpeg = FILES.JPEG.indexOf('ffc00011', 0, 'hex');
  const hugeJpeg = patched(FILES.JPEG, frameOfJpeg + 5, '30003000');
  const frameOfGif = FILES.GIF.indexOf('2c0000000040012c01', 0, 'hex');
  const webp = (hex) => Buffer.concat([Buffer.from('RIFF\0\0\0\0WEBP'), Buffer.from(hex, 'hex')]);

  it.each([
    ['an empty file', Buffer.of()],
    ['text', Buffer.from('name,eagle\nAnn,2')],
    ['an SVG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>')],
    ['an AVIF', blocks(16, 16, ['red']).encodeSync('avif')],
    ['a PNG cut off in its header', FILES.PNG.subarray(0, 18)],
    ['a PNG of no width', blackPng(0, 10)],
    ['a PNG of too many pixels', blackPng(8000, 6501)],
    ['a PNG that is too long', blackPng(2, PORTRAIT_LIMITS.side + 1)],
    ['a huge JPEG', hugeJpeg],
    ['a huge JPEG with a small thumbnail', withExif(hugeJpeg, 1, FILES.JPEG)],
    ['a huge GIF', patched(FILES.GIF, 6, '00300030')],
    ['a small GIF with a huge frame', patched(FILES.GIF, frameOfGif + 5, '00300030')],
    ['a huge lossy WebP', webp('56503820000000000000009d012a00300030')],
    ['a huge lossless WebP', webp('5650384c000000002fffffff0f')],
    ['a huge extended WebP', webp('565038580a00000000000000003000003000')],
  ])('is refused without being decoded if it is %s', async (_, file) => {
    expect(await portraitFrom(file)).toBeUndefined();
    expect(loadImage).not.toHaveBeenCalled();
  });

  it('is refused if it has a header and no picture', async () => {
    expect(await portraitFrom(FILES.PNG.subarray(0, 33))).toBeUndefined();
  });

  it.each(Object.entries(FILES))('gives a sound portrait or none if it is a damaged %s', async (_, file) => {
    const place = fc.oneof(fc.nat(60), fc.nat(file.length - 1));
    const damage = fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 4 });
    const property = fc.asyncProperty(damage, fc.option(place, { freq: 2 }), async (changes, end) => {
      const copy = Buffer.from(file);
      for (const [at, value] of changes) copy[at] = value;
      const portrait = await portraitFrom(copy.subarray(0, end ?? copy.length));
      if (portrait) expect(claimedSize(portrait)).toEqual({ width: 256, height: 256 });
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
