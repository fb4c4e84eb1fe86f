/** The colours and icons by which sides, cards and their states are known. */
import type { Side } from '../../src/games/will/parts.ts';
import type { Face } from '../../src/games/will/vocabulary/card.ts';
import type { CardType, Quality } from '../../src/games/will/vocabulary/terms.ts';
import { type Pen, type Point, squareAround } from '../kit/canvas.ts';
import { drawIcon } from '../kit/icons.ts';
import { PALETTE, SIDES } from '../kit/palette.ts';
import { fillBox, fillEdged, sideShape } from '../kit/shapes.ts';
import { drawSprite } from '../kit/sprites.ts';
import { drawPip } from './pips.ts';

const SIDE_NAMES = { south: 'blue', north: 'amber' } as const;
export const SIDE_COLOURS = { south: SIDES.blue, north: SIDES.amber };
export const MANUAL_COLOUR = '#ff9ad5';

const TYPE_ICONS: Record<CardType, string> = {
  resonator: 'cowled',
  chant: 'scroll-unfurled',
  addition: 'magic-swirl',
  regalia: 'sword-altar',
  stone: 'emerald',
  ruler: 'queen-crown',
  'j-ruler': 'crowned-explosion',
};

/** A card from a file has no icon, so one is guessed from its race. */
const RACE_ICONS: [RegExp, string][] = [
  [/dragon|wyvern/i, 'dragon-head'],
  [/angel/i, 'angel-wings'],
  [/vampire/i, 'vampire-dracula'],
  [/demon|devil|oni/i, 'daemon-skull'],
  [/fairy|spirit|elemental/i, 'fairy'],
  [/elf/i, 'woman-elf-face'],
  [/mermaid|fish|sea/i, 'mermaid'],
  [/wizard|witch|magi/i, 'wizard-face'],
  [/machine|golem/i, 'robot-golem'],
  [/zombie|ghost|skeleton|undead/i, 'ghost'],
  [/beast|animal|wolf/i, 'wolf-head'],
  [/knight|soldier|warrior|hero/i, 'visored-helm'],
  [/cthulhu|horror/i, 'giant-squid'],
  [/dinosaur/i, 'dinosaur-rex'],
  [/bird/i, 'raven'],
];

const BADGE_ICONS = {
  manual: 'hand',
  sick: 'night-sleep',
  frozen: 'snowflake-2',
  flying: 'feathered-wing',
  swiftness: 'sprint',
  'first-strike': 'quick-slash',
  precision: 'on-target',
  pierce: 'pierced-body',
  explode: 'unlit-bomb',
  drain: 'fangs',
  barrier: 'magic-shield',
  imperishable: 'ankh',
  quickcast: 'focused-lightning',
  remnant: 'cycle',
  eternal: 'infinity',
  bane: 'poison-bottle',
  'cannot-attack': 'sword-break',
  'cannot-block': 'broken-shield',
  'cannot-be-blocked': 'dodging',
  'cannot-be-attacked': 'peace-dove',
  'cannot-be-targeted': 'sight-disabled',
  'cannot-be-cancelled': 'wax-seal',
  'does-not-recover': 'padlock',
  'enters-rested': 'snail',
  hand: 'poker-hand',
  deck: 'stack',
  stones: 'emerald',
  graveyard: 'tombstone',
} satisfies Record<Quality, string> & Record<string, string>;

/** A small sign that the legend explains. */
export type Badge = keyof typeof BADGE_ICONS | 'rested';

export function iconOf({ icon, type, races = [] }: Face): string {
  const byRace = type === 'resonator' ? RACE_ICONS.find(([race]) => race.test(races.join(' ')))?.[1] : undefined;
  return icon ?? byRace ?? TYPE_ICONS[type];
}

export function drawArt(pen: Pen, icon: string, centre: Point, size: number, colour: string): void {
  drawSprite(pen, `will art ${icon} ${colour}`, squareAround(centre, size), (own) =>
    drawIcon(own, icon, { x: 50, y: 50 }, 100, colour),
  );
}

export function drawBadge(pen: Pen, badge: Badge, centre: Point, size: number): void {
  if (badge === 'rested') {
    drawPip(pen, 'Rest', centre, size);
    return;
  }
  const isManual = badge === 'manual';
  drawSprite(pen, `will badge ${badge}`, squareAround(centre, size), (own) => {
    fillBox(own, { x: 0, y: 0, width: 100, height: 100 }, isManual ? MANUAL_COLOUR : PALETTE.ink, 24);
    drawIcon(own, BADGE_ICONS[badge], { x: 50, y: 50 }, 86, isManual ? PALETTE.ink : PALETTE.text);
  });
}

export function drawEmblem(pen: Pen, side: Side, centre: Point, radius: number): void {
  fillEdged(pen, sideShape(SIDE_NAMES[side], centre, radius), SIDE_COLOURS[side].main, PALETTE.text, 2);
}
