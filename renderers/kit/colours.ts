/** A colour here is a pixel's RGBA bytes, read as one little-endian word. */

/** Colours that agree in the top five bits of each channel share a bin, and so a place in a palette. */
export const BINS = 1 << 15;
/** More than the difference between black and white. */
export const FURTHEST = 2 ** 20;
const GREEN_WEIGHT = 4;

export function binOf(colour: number): number {
  return ((colour >> 3) & 0x1f) | ((colour >> 6) & 0x3e0) | ((colour >> 9) & 0x7c00);
}

export function channelOf(colour: number, channel: number): number {
  return (colour >> (channel * 8)) & 0xff;
}

export function greenOf(colour: number): number {
  return channelOf(colour, 1);
}

/** Squared, and weighted as the eye weighs the channels. */
export function difference(one: number, other: number): number {
  const red = (one & 0xff) - (other & 0xff);
  const blue = ((one >> 16) & 0xff) - ((other >> 16) & 0xff);
  return 3 * red * red + differenceInGreen(one, other) + 2 * blue * blue;
}

export function differenceInGreen(one: number, other: number): number {
  const green = ((one >> 8) & 0xff) - ((other >> 8) & 0xff);
  return GREEN_WEIGHT * green * green;
}
