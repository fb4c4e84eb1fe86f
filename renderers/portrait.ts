/** Turns an uploaded picture into a portrait that is small enough to be stored with its character. */
import { type Canvas, type Image, loadImage } from '@napi-rs/canvas';
import { painted } from './kit/canvas.ts';
import { claimedSize, withoutColourProfile } from './kit/image-headers.ts';
import { PALETTE } from './kit/palette.ts';
import { fillBox } from './kit/shapes.ts';

/** The largest upload. A phone's 50-megapixel photo passes, and takes 200 MB while it is decoded. */
export const PORTRAIT_LIMITS = { megapixels: 52, side: 16_384 } as const;

const SIDE = 256;
const MOST_BYTES = 30_000;
/** Tried in turn. At the last, even pure noise is small enough. */
const QUALITIES = [90, 82, 70, 50, 25];
/** How much of a tall picture's spare height is cut from its top, where the face usually is. */
const CUT_FROM_TOP = 0.15;

/** Uploads are decoded one at a time, so that their memory does not add up. */
let queue: Promise<unknown> = Promise.resolve();

/**
 * A square JPEG with no metadata, from a PNG, JPEG, WebP or GIF (its first frame). There is none for any other file,
 * for one too damaged to read, or for one beyond `PORTRAIT_LIMITS`.
 */
export async function portraitFrom(bytes: Uint8Array): Promise<Buffer | undefined> {
  const portrait = queue.then(async () => {
    const image = await decoded(bytes);
    return image && compressed(cropped(image));
  });
  queue = portrait.catch(() => {});
  return portrait;
}

/** The picture in a file, turned upright as its EXIF says. */
export async function decoded(bytes: Uint8Array): Promise<Image | undefined> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const { width = 0, height = 0 } = claimedSize(file) ?? {};
  const pixels = width * height;
  if (pixels === 0 || pixels > PORTRAIT_LIMITS.megapixels * 1e6) return undefined;
  if (Math.max(width, height) > PORTRAIT_LIMITS.side) return undefined;
  return loadImage(file).catch(() => undefined);
}

function cropped(image: Image): Canvas {
  const side = Math.min(image.width, image.height);
  const [left, top] = [(image.width - side) / 2, (image.height - side) * CUT_FROM_TOP];
  return painted(SIDE, SIDE, (pen) => {
    // Both black and white line art show on it.
    fillBox(pen, { x: 0, y: 0, width: SIDE, height: SIDE }, PALETTE.muted);
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(image, Math.floor(left), Math.floor(top), side, side, 0, 0, SIDE, SIDE);
  });
}

async function compressed(canvas: Canvas): Promise<Buffer | undefined> {
  for (const quality of QUALITIES) {
    const jpeg = withoutColourProfile(await canvas.encode('jpeg', quality));
    if (jpeg.length <= MOST_BYTES) return jpeg;
  }
  return undefined;
}
