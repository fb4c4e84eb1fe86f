/** Terrain that a piece can stand on. Each is painted on a square of side 100, and has a texture of its own. */
import type { Pen } from '../kit/canvas.ts';
import { fill, fillEdged, oval, polygon, stroke, strokeEdged } from '../kit/shapes.ts';

export interface Tile {
  /** True on every other square, so that a wide field does not look stamped. */
  odd: boolean;
  /** Whether the buttons are on (C26). */
  live: boolean;
}

export interface Ground {
  /** The colour of even squares and of odd ones. */
  colours: readonly [string, string];
  /** For ground that lies lower than the rest: how far, and the face of the bank that shows above it. */
  bank?: { depth: number; paint(pen: Pen): void };
  paint(pen: Pen, tile: Tile): void;
}

function shore(colour: string): Required<Ground>['bank'] {
  return {
    depth: 1,
    paint(pen) {
      fill(pen, 'M0 0H100V17H0Z', '#00000022');
      fill(pen, 'M0 0H100V10H0Z', colour);
    },
  };
}

export const cement: Ground = {
  colours: ['#d4d1cb', '#c6c3bd'],
  paint(pen, { odd }) {
    fill(pen, 'M0 0H100V5H5V100H0Z', '#ffffff40');
    fill(pen, 'M100 100H0V95H95V0H100Z', '#00000016');
    const spots = odd ? 'M22 26h.1M31 20h.1M74 76h.1' : 'M76 24h.1M24 72h.1M33 79h.1';
    stroke(pen, spots, '#aba8a3', 5);
  },
};

export const water: Ground = {
  colours: ['#3ba3e3', '#359ada'],
  bank: shore('#1f6aa8'),
  paint(pen, { odd }) {
    const crest = (x: number, y: number): string => `M${x} ${y}q8 9 16 0q8 9 16 0q8 9 16 0`;
    stroke(pen, odd ? crest(12, 30) + crest(40, 68) : crest(40, 30) + crest(12, 68), '#b5e4ff', 4.5);
  },
};

export const clearWater: Ground = {
  colours: ['#7fe0dc', '#76d8d6'],
  bank: shore('#3c9fa8'),
  paint(pen, { odd }) {
    const bubbles = odd ? [28, 38, 10, 68, 70, 13, 72, 30, 5] : [68, 40, 12, 30, 72, 9, 26, 32, 5];
    for (let at = 0; at < bubbles.length; at += 3) {
      const [x = 0, y = 0, radius = 0] = bubbles.slice(at);
      fillEdged(pen, oval(x, y, radius - 1), '#a4eeea', '#ffffff', 3);
    }
  },
};

export const darkWater: Ground = {
  colours: ['#1d4787', '#1a407d'],
  bank: shore('#102750'),
  paint(pen) {
    const swell = (y: number): string => `M0 ${y}q12.5 -11 25 0t25 0t25 0t25 0`;
    stroke(pen, swell(26) + swell(54) + swell(82), '#3a70bd', 6);
  },
};

export const whirlpool: Ground = {
  colours: ['#1d4787', '#1a407d'],
  bank: shore('#102750'),
  paint(pen) {
    fill(pen, oval(50, 52, 44), '#2f7fc6');
    fill(pen, oval(50, 52, 30), '#1a4f94');
    fill(pen, oval(50, 52, 15), '#081430');
    pen.save();
    pen.translate(50, 52);
    for (let arm = 0; arm < 5; arm++) {
      fill(pen, 'M4 -6C24 -16 48 4 30 36C40 6 22 -6 4 -6Z', '#e4f6ff');
      pen.rotate((Math.PI * 2) / 5);
    }
    pen.restore();
  },
};

export const grass: Ground = {
  colours: ['#86c659', '#7cbd51'],
  paint(pen, { odd }) {
    const tuft = (x: number, y: number): string => `M${x} ${y}l-6 -12l9 7l3 -15l4 15l9 -8l-6 13Z`;
    fill(pen, odd ? tuft(18, 36) + tuft(66, 82) : tuft(68, 34) + tuft(20, 84), '#559a39');
    fill(pen, odd ? tuft(62, 44) : tuft(36, 52), '#a9dd78');
    if (odd) fillEdged(pen, oval(26, 74, 2.5), '#ffd84d', '#ffffff', 3);
  },
};

export const magma: Ground = {
  colours: ['#f4511e', '#ee481a'],
  bank: shore('#7d1d12'),
  paint(pen, { odd }) {
    const crust = odd
      ? 'M14 24l24 -4l10 16l-14 14l-22 -6ZM62 56l22 -4l5 22l-17 13l-17 -12ZM68 22l16 2l-2 12l-14 0ZM18 70l14 -2l3 14l-15 3Z'
      : 'M56 22l24 -2l8 18l-16 12l-19 -10ZM14 60l20 -6l13 16l-10 17l-22 -4ZM16 24l15 -2l2 14l-15 3ZM68 70l16 -2l1 14l-16 3Z';
    stroke(pen, crust, '#ff8a24', 16);
    fillEdged(pen, crust, '#6b1f17', '#ffd23f', 3);
  },
};

export const dryEarth: Ground = {
  colours: ['#b98354', '#b07a4c'],
  paint(pen, { odd }) {
    const cracks = odd
      ? 'M0 40l22 6l16 -14l-4 -32M38 32l26 12l36 -4M64 44l-6 26l14 12l-6 18M58 70l-28 4l-8 -28M30 74l-14 16'
      : 'M0 40l28 -8l18 18l26 -14l28 4M72 36l-6 -36M46 50l-4 26l-8 24M42 76l32 -4l14 12M28 32l-4 -16';
    stroke(pen, cracks, '#7a4c2a', 3.5);
  },
};

export const sand: Ground = {
  colours: ['#f1d896', '#ebd08a'],
  paint(pen, { odd }) {
    const dune = (x: number, y: number): string => `M${x} ${y}q16 -2 25 -14q9 12 25 14q-16 3 -25 -6q-9 9 -25 6Z`;
    fill(pen, odd ? dune(8, 36) + dune(42, 78) : dune(42, 36) + dune(8, 78), '#d3ab5e');
    const grains = odd
      ? 'M74 24h.1M84 34h.1M70 40h.1M18 66h.1M26 78h.1'
      : 'M16 24h.1M26 34h.1M74 66h.1M84 76h.1M70 82h.1';
    stroke(pen, grains, '#c79c4e', 4);
  },
};

export const blood: Ground = {
  colours: ['#961c33', '#8c182e'],
  bank: shore('#530c1c'),
  paint(pen, { odd }) {
    const [left, right] = odd ? [30, 72] : [70, 28];
    fill(pen, `M${left} 20q13 19 12 26a12 12 0 0 1 -24 0q-1 -7 12 -26Z`, '#d8384f');
    stroke(pen, `M${left - 6} 45q0 5 4 7`, '#ff9aa6', 3);
    stroke(pen, oval(right - (right - 50) / 3, 76, 20, 8), '#c42c45', 3.5);
    fill(pen, oval(right - (right - 50) / 3, 76, 7, 3), '#c42c45');
  },
};

export const magicCircle: Ground = {
  colours: ['#35205a', '#35205a'],
  paint(pen) {
    fill(pen, oval(50, 50, 42), '#4f2a8a');
    strokeEdged(pen, oval(50, 50, 41), '#eac6ff', 3.5, '#8a4be0', 2.5);
    stroke(pen, 'M50 12L72 81L14 38H86L28 81Z', '#eac6ff', 3.5);
  },
};

export const metal: Ground = {
  colours: ['#93a3b5', '#8999ac'],
  paint(pen) {
    fill(pen, 'M52 8H72L8 72V52ZM80 8H87L8 87V80Z', '#ffffff26');
    stroke(pen, 'M7 7H93V93H7Z', '#6b7b90', 3);
    const rivets = (y: number): string => `M18 ${y}h.1M82 ${y}h.1M18 ${y + 64}h.1M82 ${y + 64}h.1`;
    stroke(pen, rivets(19.5), '#55647a', 10);
    stroke(pen, rivets(17.5), '#d6e0ea', 7);
  },
};

export const highVoltage: Ground = {
  colours: ['#2b2d3c', '#2b2d3c'],
  paint(pen, { live }) {
    const colour = live ? '#ffdf2b' : '#596075';
    const stripes = [-10, 15, 40, 65, 90].map((x) => `M${x} 12l10 -12h12l-10 12ZM${x} 100l10 -12h12l-10 12Z`);
    fill(pen, stripes.join(''), colour);
    const bolt = 'M58 20L33 55H47L42 81L68 44H53Z';
    if (!live) return stroke(pen, bolt, colour, 3);
    fill(pen, oval(50, 50, 31), '#4b4934');
    fill(pen, bolt, colour);
    stroke(pen, 'M8 40l9 6l-6 7l10 7M92 40l-9 6l6 7l-10 7', '#8fe9ff', 3);
  },
};

export const ice: Ground = {
  colours: ['#d3effb', '#c7e8f8'],
  paint(pen, { odd }) {
    fill(pen, 'M26 0H46L0 46V26ZM54 0H60L0 60V54ZM100 66V80L80 100H66Z', '#ffffffa0');
    // The chevrons point the way that pieces slide (C29).
    stroke(pen, 'M32 36l14 14l-14 14M55 36l14 14l-14 14', '#6cb5de', 6.5);
    fill(pen, polygon(odd ? { x: 82, y: 18 } : { x: 20, y: 82 }, 8, 9, 2.5), '#ffffff');
  },
};

export const precipice: Ground = {
  colours: ['#0a0c1c', '#0a0c1c'],
  bank: {
    depth: 2,
    paint(pen) {
      fill(pen, 'M0 0H100V38L88 52L74 36L58 56L44 38L28 50L14 34L0 38Z', '#2c3354');
      fill(pen, 'M0 0H100V20L86 34L72 18L57 36L43 20L27 32L14 17L0 20Z', '#5b6794');
      fill(pen, 'M0 0H100V7L84 14L70 6L56 15L42 7L26 13L14 6L0 7Z', '#a5b3d9');
    },
  },
  paint(pen) {
    fill(pen, 'M8 92L20 62L32 92ZM36 86L50 48L64 86ZM68 94L80 66L92 94Z', '#1f2542');
    fill(pen, 'M8 92L20 62V92ZM36 86L50 48V86ZM68 94L80 66V94Z', '#39426b');
  },
};
