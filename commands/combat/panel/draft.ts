/** What a player has chosen so far for a fighter's next deed or answer. Panels and commands both add to it. */
import { z } from 'zod';
import { type Action, COMBAT_LIMITS, type Deed } from '../../../src/games/systotem/combat/actions.ts';
import { effortFormula } from '../../../src/games/systotem/combat/stances.ts';
import type { NamedWeapon } from '../../../src/games/systotem/content.ts';
import { KICK, weaponsOf } from '../../../src/games/systotem/figures.ts';
import { type Boost, boostSchema } from '../../../src/games/systotem/roll.ts';
import { CHARACTERISTICS, skillIn } from '../../../src/games/systotem/terms.ts';
import { dotted, type Markup } from '../../../src/text/markup.ts';
import type { Given } from '../../kit/given.ts';
import type { Choice, Field } from '../../kit/message.ts';
import { MENU_SIZE } from '../../kit/paging.ts';
import { quoted } from '../../kit/suggest.ts';
import type { PanelMenu, Path } from '../../match/game-module.ts';
import { skillRemarks } from '../../systotem/roll-text.ts';
import { nameOf } from '../crowds.ts';
import { boostText, diceText, fighterChoice, smallPrint } from '../describe.ts';
import { enemiesOf, type FightDesk, type KnownFighter, knownAt } from '../fight.ts';
import { FILLED, NONE, type Screen, ticking } from './screen.ts';

const draftSchema = boostSchema
  .extend({
    weapon: z.string(),
    fallback: z.string(),
    characteristic: z.enum(CHARACTERISTICS),
    skill: z.string(),
    difficulty: z.int(),
    text: z.string(),
  })
  .partial();
export type Draft = z.infer<typeof draftSchema>;

/** The desk of a seat that is a fighter's. */
export interface FighterDesk extends FightDesk {
  me: KnownFighter;
  draft: Draft;
}

export function fighterDeskOf(desk: FightDesk): FighterDesk | undefined {
  const me = knownAt(desk.view, desk.seat);
  return me && { ...desk, me, draft: draftSchema.safeParse(desk.draft).data ?? {} };
}

export function mayAct({ me, legal }: FighterDesk): boolean {
  return me.secrets.mayRedeclare || legal.some(({ type }) => type === 'pass');
}

/** With the draft's post, and in place of any earlier declaration. */
export function doing({ me, draft }: FighterDesk, bare: Deed): Action {
  const deed = { text: draft.text, ...bare };
  return me.secrets.mayRedeclare ? { type: 'redeclare', deed } : deed;
}

export function draftedBoost({ draft: { speciality, spirit } }: FighterDesk): Boost {
  return { speciality, spirit };
}

export function draftedWeapon({ view, me, draft }: FighterDesk): NamedWeapon {
  const wanted = draft.weapon ?? me.secrets.weaponInHand;
  return weaponsOf(me.figures.sheet, view.rulebook).find(({ id }) => id === wanted) ?? KICK;
}

/** It may have fallen since it was chosen. */
export function draftedFallback({ view, me, draft }: FighterDesk): Choice | undefined {
  const fallback = enemiesOf(view, me).find(({ seat }) => seat === draft.fallback);
  return fallback && { value: fallback.seat, label: nameOf(fallback) };
}

export function draftLines(desk: FighterDesk): Markup[] {
  const { draft, words } = desk;
  const fallback = draftedFallback(desk);
  return smallPrint([
    boostText(draft, words),
    fallback && words.text('combat-draft-fallback', { name: fallback.label }),
    draft.text && `💬 ${quoted(draft.text)}`,
  ]);
}

export function weaponChoices({ view, me, words }: FighterDesk): Choice[] {
  return weaponsOf(me.figures.sheet, view.rulebook).map(({ id, names, skill, damage }) => {
    const formula = effortFormula(view.rulebook, me.figures, { trait: 'coyote', skill });
    const description = dotted([
      `${skillIn(words.language, skill)} ${diceText(formula)}`,
      words.text('combat-roll-damage', { damage }),
      ...skillRemarks(formula, words),
    ]);
    return { value: id, label: words.name(names), description };
  });
}

/** `from` is the first step of the path that it returns to. */
export function weaponMenu(desk: FighterDesk, from: string): PanelMenu {
  const options = ticking(weaponChoices(desk), draftedWeapon(desk).id);
  return { path: ['weapon', from], placeholder: desk.words.text('combat-menu-weapon'), options };
}

/** Someone who changes their action is offered the post that went with the old one. */
export function postField({ me, words, draft }: FighterDesk): Field {
  const value = draft.text ?? me.secrets.declaration?.text;
  const label = words.text('combat-field-post');
  return { name: 'text', label, type: 'paragraph', value, longest: COMBAT_LIMITS.text };
}

/** Only what this fighter has to add (Y6). */
export function boostFields({ me, words }: FighterDesk, boost: Boost): Field[] {
  const { spiritLeft, sheet } = me.figures;
  const points = Array.from({ length: Math.min(spiritLeft, MENU_SIZE - 1) }, (_, index) => ({
    value: String(index + 1),
    label: words.text('combat-spirit-points', { points: index + 1 }),
  }));
  const specialities = [...new Set(sheet.specialities)].map((name) => ({ value: name, label: name }));
  const none = words.text('combat-none');
  return [
    ...menuField('spirit', words.text('systotem-spirit'), none, points, boost.spirit?.toString()),
    ...menuField('speciality', words.text('combat-field-speciality'), none, specialities, boost.speciality),
  ];
}

export function boostIn(given: Given): Boost {
  return { spirit: given.integer('spirit') || undefined, speciality: chosenIn(given, 'speciality') };
}

function menuField(name: string, label: string, none: string, choices: Choice[], value: string | undefined): Field[] {
  const options = ticking([{ value: NONE, label: none }, ...choices.filter((each) => each.value !== NONE)], value);
  return choices.length > 0 ? [{ name, label, type: 'menu', options }] : [];
}

function chosenIn(given: Given, field: string): string | undefined {
  return given.text(field) === NONE ? undefined : given.text(field);
}

function backTo(from: string | undefined): Path {
  return from ? [from] : [];
}

export const DRAFT_SCREENS: Record<string, Screen<FighterDesk>> = {
  weapon: {
    decide: ({ draft }, [from, weapon]) => (weapon ? { draft: { ...draft, weapon }, next: backTo(from) } : undefined),
  },

  extras: {
    decide(desk, [from = '', filled], given) {
      const { view, me, draft, words } = desk;
      if (filled) {
        const extras = { ...boostIn(given), fallback: chosenIn(given, 'fallback'), text: given.text('text') };
        return { draft: { ...draft, ...extras }, next: backTo(from) };
      }
      const enemies = from === 'attack' ? enemiesOf(view, me).map((enemy) => fighterChoice(enemy, words)) : [];
      const [label, none] = [words.text('combat-field-fallback'), words.text('combat-none')];
      const fallback = menuField('fallback', label, none, enemies.length > 1 ? enemies : [], draft.fallback);
      const fields = [postField(desk), ...boostFields(desk, draft), ...fallback];
      return { form: { title: me.name, fields }, submitsTo: ['extras', from, FILLED] };
    },
  },
};
