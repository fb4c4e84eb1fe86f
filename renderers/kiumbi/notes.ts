/** The lines under the field: the viewer's pendants and known portals, and a key to the signs that are on show. */
import { isFieldPortal } from '../../src/games/kiumbi/content.ts';
import { SIDES } from '../../src/games/kiumbi/places.ts';
import { kiumbiOf, type Pool } from '../../src/games/kiumbi/pool.ts';
import { isAsleep, skillsOf } from '../../src/games/kiumbi/units.ts';
import type { Unit } from '../../src/games/kiumbi/view.ts';
import type { Chip } from '../kit/chips.ts';
import type { Glyph } from '../kit/glyphs.ts';
import { PALETTE } from '../kit/palette.ts';
import { conditionText, portalName } from './card-text.ts';
import { portalLook, TINTS, TRAIT_GLYPHS } from './look.ts';
import { cardName, type Scene } from './scene.ts';

interface Mark {
  glyph: Glyph;
  /** The id of its text. */
  label: string;
}

/** Its traits that still matter, and whether it has a power that is yet to act. */
export function marksOf(pool: Pool, { card, traits, training }: Unit): Mark[] {
  const kiumbi = kiumbiOf(pool, card);
  const hasPower = [kiumbi, ...skillsOf(pool, kiumbi, training)].some(
    ({ power }) => power && power.when !== 'summoned',
  );
  return [
    ...traits
      .filter((trait) => trait !== 'awake')
      .map((trait) => ({ glyph: TRAIT_GLYPHS[trait], label: `kiumbi-text-trait-${trait}` })),
    ...(hasPower ? [{ glyph: 'burst' as const, label: 'kiumbi-board-key-power' }] : []),
  ];
}

export function secretChips(scene: Scene): Chip[] {
  const { view, words } = scene;
  if (!view.own) return [];
  const pendants = view.own.pendants.map(
    ({ condition, card }): Chip => ({
      glyph: 'diamond',
      label: conditionText(condition, words),
      figure: card ? cardName(scene, card) : words.text('kiumbi-board-empty'),
      ground: card ? TINTS.violet.main : TINTS.violet.deep,
    }),
  );
  const unplayed = view.own.portalCards.map(
    (card): Chip => ({ glyph: 'play', label: cardName(scene, card), ground: portalLook(view.pool, card).tint.main }),
  );
  const known = [scene.bottom, scene.top].flatMap((side) =>
    view.heroes[side].portals.flatMap(({ property }, index): Chip[] => {
      if (property === null || property === 'neutral') return [];
      const label = isFieldPortal(property) ? portalName(view.pool, property, words) : cardName(scene, property);
      return [{ glyph: 'eye', label, figure: String(index + 1), ground: portalLook(view.pool, property).tint.deep }];
    }),
  );
  return [...pendants, ...unplayed, ...known];
}

export function keyChips({ view, words, arrows, fallen }: Scene): Chip[] {
  const units = SIDES.flatMap((side) => view.heroes[side].field.filter((unit) => unit !== null));
  const when = (isShown: boolean, glyph: Glyph, label: string): Mark[] => (isShown ? [{ glyph, label }] : []);
  const marks = [
    ...when(units.length > 0, 'heart', 'kiumbi-board-key-life'),
    ...when(units.length > 0, 'sword', 'kiumbi-board-key-attack'),
    ...when(units.some(isAsleep), 'moon', 'kiumbi-text-asleep'),
    ...when(
      units.some(({ imprisoned }) => imprisoned > 0),
      'pause',
      'kiumbi-board-key-imprisoned',
    ),
    ...when(
      arrows.attacks.some(({ blockers }) => blockers.length > 0),
      'shield',
      'kiumbi-board-key-blocked',
    ),
    ...when(fallen.length > 0, 'skull', 'kiumbi-board-key-died'),
    ...when(
      SIDES.some((side) => view.heroes[side].portals.some(({ coveredBy }) => coveredBy)),
      'star',
      'kiumbi-board-key-covered',
    ),
    ...units.flatMap((unit) => marksOf(view.pool, unit)),
  ];
  return [...new Map(marks.map(({ glyph, label }) => [glyph, label]))].map(([glyph, label]) => ({
    glyph,
    label: words.text(label),
    ground: PALETTE.backdrop,
    colour: PALETTE.muted,
  }));
}
