/** The signs in a fighter's row, each with the words that explain it. */
import type { FighterView } from '../../../src/games/systotem/combat/view.ts';
import type { Pen, Point } from '../../kit/canvas.ts';
import { drawGlyph, type Glyph } from '../../kit/glyphs.ts';
import { PALETTE } from '../../kit/palette.ts';
import { fill, oval } from '../../kit/shapes.ts';
import { SPIRIT_COLOUR, WARNING_COLOUR } from '../look.ts';
import { isOut, type Scene } from './scene.ts';

interface Mark {
  label: string;
  glyph: Glyph;
  colour: string;
}

interface State extends Mark {
  ground: string;
}

export interface Tally extends Mark {
  value: number;
}

const STATES = {
  awaited: { glyph: 'play', ground: PALETTE.gold, colour: PALETTE.ink },
  declared: { glyph: 'bubble', ground: '#17503a', colour: '#8ff0bb' },
  holding: { glyph: 'pause', ground: '#4a558c', colour: PALETTE.text },
  acted: { glyph: 'tick', ground: PALETTE.raised, colour: '#c9d0ec' },
  concentrating: { glyph: 'target', ground: '#164a60', colour: SPIRIT_COLOUR },
  shaken: { glyph: 'wave', ground: '#6b3d10', colour: '#ffd98c' },
  'knocked-out': { glyph: 'moon', ground: '#c9d0ec', colour: PALETTE.ink },
  down: { glyph: 'skull', ground: '#b3243a', colour: PALETTE.text },
} as const satisfies Record<string, Omit<State, 'label'>>;

const TALLIES = {
  'systotem-picture-penalty': { glyph: 'sink', colour: WARNING_COLOUR },
  'systotem-spirit': { glyph: 'diamond', colour: SPIRIT_COLOUR },
  'systotem-picture-reactions': { glyph: 'rebound', colour: PALETTE.good },
  'systotem-passive-defence': { glyph: 'shield', colour: PALETTE.muted },
  'systotem-picture-damage-total': { glyph: 'burst', colour: PALETTE.danger },
} as const satisfies Record<string, Omit<Mark, 'label'>>;

/** The most pressing first. */
export function statesOf(scene: Scene, fighter: FighterView): State[] {
  const { words, isDense, isRunning } = scene;
  const { awaited, status, turn } = fighter;
  const state = (id: keyof typeof STATES): State => ({ ...STATES[id], label: words.text(`systotem-state-${id}`) });
  const states: State[] = [];
  if (awaited) {
    const question = words.text(`systotem-picture-asked-${awaited.kind}`);
    states.push(isDense ? state('awaited') : { ...STATES.awaited, label: question });
  }
  if (status !== 'fit') states.push(state(status));
  if (fighter.concentrating) states.push(state('concentrating'));
  else if (isRunning && status === 'fit' && turn !== 'to-come') states.push(state(turn));
  return states;
}

/** The figures that matter now, if the viewer may see them. Those that come and go are first, so the rest line up. */
export function talliesOf({ words, isDense, isRunning, view }: Scene, fighter: FighterView): Tally[] {
  const { figures } = fighter;
  if (!figures) return [];
  const isAble = isRunning && !isOut(fighter);
  const isDetailed = !isDense && view.phase !== 'over';
  const tally = (id: keyof typeof TALLIES, value: number, matters: boolean): Tally[] =>
    matters ? [{ ...TALLIES[id], label: words.text(id), value }] : [];
  return [
    ...tally('systotem-picture-penalty', figures.penalty, isAble && figures.penalty < 0),
    ...tally('systotem-spirit', figures.spiritLeft, figures.spirit > 0),
    ...tally('systotem-picture-reactions', figures.reactionsLeft, isAble),
    ...tally('systotem-passive-defence', figures.passiveDefence, isDetailed),
    ...tally('systotem-picture-damage-total', figures.damage, isDetailed),
  ];
}

/** A state without its words, which the legend then gives. */
export function drawBadge(pen: Pen, { glyph, ground, colour }: State, centre: Point): void {
  fill(pen, oval(centre.x, centre.y, 13), ground);
  drawGlyph(pen, glyph, centre, 18, colour);
}
