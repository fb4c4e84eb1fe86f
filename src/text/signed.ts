/** With a true minus, which is as wide as the plus. */
export function signed(figure: number): string {
  return figure < 0 ? `−${-figure}` : `+${figure}`;
}
