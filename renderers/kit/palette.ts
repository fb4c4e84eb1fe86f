export const PALETTE = {
  /** Outlines, and text on light colours. */
  ink: '#0d1020',
  backdrop: '#161a2e',
  panel: '#232946',
  raised: '#343c63',
  text: '#ffffff',
  muted: '#aab3d6',
  gold: '#ffe27a',
  good: '#5fe39a',
  danger: '#ff4d5e',
  magic: '#d9a6ff',
} as const;

export interface SideColours {
  main: string;
  shade: string;
  /** For text and lines on a dark ground. */
  light: string;
  /** For a panel that belongs to the side. */
  deep: string;
  /** For what is drawn on `main`. */
  onMain: string;
}

/** Blue and amber differ in lightness as well as hue, so they stay apart in every kind of colour blindness. */
export const SIDES = {
  blue: { main: '#2468f0', shade: '#143c9c', light: '#9cc8ff', deep: '#1a2f68', onMain: '#ffffff' },
  amber: { main: '#ffae1f', shade: '#b9640a', light: '#ffd98c', deep: '#4d3318', onMain: '#2b1602' },
} as const satisfies Record<string, SideColours>;
