/** What a sheet's picture and its alt text are made from. */
import type { Rulebook } from '../../../src/games/systotem/content.ts';
import {
  boxesOf,
  fullLife,
  initiativeOf,
  isDown,
  lifeLeft,
  lifePerBoxOf,
  type OpenSheet,
  passiveDefence,
  ratingOf,
  spiritLeft,
  spiritOf,
  stagesReached,
  woundPenalty,
  writtenRating,
} from '../../../src/games/systotem/figures.ts';
import { FLAT_WOUND_PENALTY } from '../../../src/games/systotem/roll.ts';
import {
  ATHLETE,
  CHARACTERISTICS,
  type Characteristic,
  isSameSkill,
  skillIn,
} from '../../../src/games/systotem/terms.ts';
import type { Words } from '../../../src/text/words.ts';
import { drawableName } from '../../kit/names.ts';
import { figureText } from '../look.ts';

export interface SheetOptions {
  rulebook: Rulebook;
  words: Words;
  /** From `portraitFrom`. */
  portrait?: Buffer | undefined;
  /** The name of whoever plays the character. */
  player?: string | undefined;
}

export interface Totem {
  totem: Characteristic;
  rating: number;
  /** How much of the rating is due to mutation. */
  change: number;
}

export interface Figures {
  totems: Totem[];
  boxes: number[];
  lifePerBox: number;
  life: { left: number; most: number };
  /** What its wounds cost its rolls (Y22), in words. */
  wounds: string | undefined;
  spirit: { left: number; most: number };
  initiative: number;
  passiveDefence: number;
}

export interface Card {
  words: Words;
  sheet: OpenSheet;
  player: string | undefined;
  /** In the reader's language, the best first. */
  skills: OpenSheet['skills'];
  /** The last stage reached, in words. */
  mutation: string | undefined;
  /** A speaker has none. */
  figures: Figures | undefined;
}

export function cardOf(sheet: OpenSheet, { rulebook, words, player }: SheetOptions): Card {
  const stages = stagesReached(sheet, rulebook);
  const last = stages.at(-1);
  const name = last && drawableName(words.name(last.names), last.id);
  return {
    words,
    sheet,
    player,
    skills: skillsOf(sheet)
      .map(({ name, level }) => ({ name: skillIn(words.language, name), level }))
      .toSorted((one, other) => other.level - one.level),
    mutation: name && words.text('systotem-picture-stage', { stage: stages.length, name }),
    figures: sheet.characteristics && figuresOf(sheet, rulebook, words),
  };
}

export function roleOf({ npc }: OpenSheet, words: Words): string {
  return words.text(npc ? 'systotem-npc' : 'systotem-picture-player-character');
}

export function counterFigure({ value, max }: OpenSheet['counters'][number]): string {
  return (max === undefined ? [value] : [value, max]).map(figureText).join(' / ');
}

/** Whoever has totems has Athlete, written or not (Y2). */
function skillsOf({ skills, characteristics }: OpenSheet): OpenSheet['skills'] {
  const isLacking = characteristics && !skills.some(({ name }) => isSameSkill(name, ATHLETE));
  return isLacking ? [...skills, { name: ATHLETE, level: 0 }] : skills;
}

function figuresOf(sheet: OpenSheet, rulebook: Rulebook, words: Words): Figures {
  return {
    totems: CHARACTERISTICS.map((totem) => {
      const rating = ratingOf(sheet, rulebook, totem);
      return { totem, rating, change: rating - writtenRating(sheet, totem) };
    }),
    boxes: boxesOf(sheet),
    lifePerBox: lifePerBoxOf(sheet),
    life: { left: lifeLeft(sheet), most: fullLife(sheet) },
    wounds: woundsText(sheet, rulebook, words),
    spirit: { left: spiritLeft(sheet), most: spiritOf(sheet) },
    initiative: initiativeOf(sheet),
    passiveDefence: passiveDefence(sheet, rulebook),
  };
}

function woundsText(sheet: OpenSheet, { dice }: Rulebook, words: Words): string | undefined {
  const count = woundPenalty(sheet);
  if (count === 0) return undefined;
  if (isDown(sheet)) return words.text('systotem-health-down');
  if (dice === 'pool') return words.text('systotem-picture-dice-lost', { count });
  return words.text('systotem-picture-points-lost', { count: count * FLAT_WOUND_PENALTY });
}
