/** With a true minus, which is as wide as the plus. */
export function signed(figure: number): string {
  return figure < 0 ? numeral(figure) : `+${figure}`;
}

/** For a figure that can fall below 0, and has no plus above it. */
export function numeral(figure: number): string {
  return figure < 0 ? `−${-figure}` : String(figure);
}
