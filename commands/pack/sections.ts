import type { Section } from '../../src/packs/section.ts';
import { GAMES } from '../games.ts';
import { stageSection, weaponSection } from '../systotem/sections.ts';

/** The games that packs can add to. `title` is a Fluent message. */
export const PACK_GAMES: readonly { id: string; title: string; sections: readonly Section[] }[] = [
  ...GAMES.flatMap(({ game: { id }, sections }) => (sections ? [{ id, title: `${id}-title`, sections }] : [])),
  { id: 'systotem', title: 'combat-title', sections: [weaponSection, stageSection] },
];

export const SECTIONS = PACK_GAMES.flatMap(({ sections }) => sections);
