/** Reads the headers of picture files. The canvas tells a picture's size only once it has set about decoding it. */

interface Size {
  width: number;
  height: number;
}

interface Segment {
  marker: number;
  bytes: Buffer;
}

const JPEG_START_OF_SCAN = 0xda;
/** Baseline, extended and progressive. The decoder knows no other kind. */
const JPEG_FRAMES = [0xc0, 0xc1, 0xc2];
const JPEG_COLOUR_PROFILE = 0xe2;
/** Cameras write a few dozen. */
const MOST_JPEG_SEGMENTS = 1000;
const GIF_EXTENSION = 0x21;
const GIF_FRAME = 0x2c;

/** The size that a PNG, JPEG, WebP or GIF file claims. Any other file, or one cut off in its header, has none. */
export function claimedSize(file: Buffer): Size | undefined {
  const has = (text: string, at = 0): boolean => file.toString('latin1', at, at + text.length) === text;
  try {
    if (has('\x89PNG\r\n\x1a\n') && has('IHDR', 12)) {
      return { width: file.readUInt32BE(16), height: file.readUInt32BE(20) };
    }
    if (has('\xff\xd8\xff')) return jpegSize(file);
    if (has('RIFF') && has('WEBP', 8)) return webpSize(file);
    return has('GIF87a') || has('GIF89a') ? gifSize(file) : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The canvas adds an sRGB profile to its JPEGs, which is what readers assume anyway. */
export function withoutColourProfile(jpeg: Buffer): Buffer {
  const profile = jpegSegments(jpeg).find(({ marker }) => marker === JPEG_COLOUR_PROFILE)?.bytes;
  if (!profile) return jpeg;
  const start = profile.byteOffset - jpeg.byteOffset;
  return Buffer.concat([jpeg.subarray(0, start), jpeg.subarray(start + profile.length)]);
}

function jpegSize(file: Buffer): Size | undefined {
  const frame = jpegSegments(file).find(({ marker }) => JPEG_FRAMES.includes(marker))?.bytes;
  return frame && { width: frame.readUInt16BE(7), height: frame.readUInt16BE(5) };
}

/** Those before the pixels. A thumbnail lies inside one of them, so its own size is passed over. */
function jpegSegments(file: Buffer): Segment[] {
  const segments: Segment[] = [];
  for (let at = 2; file[at] === 0xff && segments.length < MOST_JPEG_SEGMENTS; ) {
    while (file[at + 1] === 0xff) at++;
    const marker = file.readUInt8(at + 1);
    if (marker === JPEG_START_OF_SCAN || !hasLength(marker)) break;
    const end = at + 2 + file.readUInt16BE(at + 2);
    segments.push({ marker, bytes: file.subarray(at, end) });
    at = end;
  }
  return segments;
}

/** No sound header holds the other markers. Skipping a length after one would part us from the decoder. */
function hasLength(marker: number): boolean {
  return marker >= 0xc0 && (marker < 0xd0 || marker > 0xd9);
}

function webpSize(file: Buffer): Size | undefined {
  switch (file.toString('latin1', 12, 16)) {
    case 'VP8 ':
      return { width: file.readUInt16LE(26) & 0x3fff, height: file.readUInt16LE(28) & 0x3fff };
    case 'VP8L':
      return { width: (file.readUInt32LE(21) & 0x3fff) + 1, height: ((file.readUInt32LE(21) >> 14) & 0x3fff) + 1 };
    case 'VP8X':
      return { width: file.readUIntLE(24, 3) + 1, height: file.readUIntLE(27, 3) + 1 };
    default:
      return undefined;
  }
}

/** The decoder enlarges the picture to hold its first frame, so that counts too. */
function gifSize(file: Buffer): Size | undefined {
  const flags = file.readUInt8(10);
  let at = 13 + (flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0);
  while (file[at] === GIF_EXTENSION) {
    for (at += 2; file.readUInt8(at) > 0; ) at += file.readUInt8(at) + 1;
    at++;
  }
  if (file[at] !== GIF_FRAME) return undefined;
  return {
    width: Math.max(file.readUInt16LE(6), file.readUInt16LE(at + 1) + file.readUInt16LE(at + 5)),
    height: Math.max(file.readUInt16LE(8), file.readUInt16LE(at + 3) + file.readUInt16LE(at + 7)),
  };
}
