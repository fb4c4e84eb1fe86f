/** What is settled in advance, so that nobody has to be waited for: stances (Y15), a soak's boost, and a plan (Y9). */
import type { Action } from '../../../src/games/systotem/combat/actions.ts';
import type { CombatTypes } from '../../../src/games/systotem/combat/types.ts';
import { STANCES, type Stance, stanceSchema } from '../../../src/games/systotem/sheet.ts';
import { skillIn } from '../../../src/games/systotem/terms.ts';
import { dotted, type Markup } from '../../../src/text/markup.ts';
import type { Words } from '../../../src/text/words.ts';
import type { Choice } from '../../kit/message.ts';
import type { Move, Panel, Path } from '../../match/game-module.ts';
import { nameOf } from '../crowds.ts';
import { boostText, smallPrint } from '../describe.ts';
import { boostFields, boostIn, type FighterDesk } from './draft.ts';
import { skillChoices } from './other-deeds.ts';
import { button, FILLED, innerPanel, NONE, type Screen, ticking } from './screen.ts';

export const STANCE_KINDS = stanceSchema.keyof().options;

const SAVED = 'saved';

interface StanceMenu {
  kind: keyof Stance;
  placeholder: string;
  options: Choice[];
}

export function stanceMenus(stance: Stance, words: Words): StanceMenu[] {
  return STANCE_KINDS.map((kind) => {
    const options = STANCES[kind].map((value) => ({
      value,
      label: words.text(`combat-stance-${kind}-${value}`),
      description: words.text(`combat-stance-${kind}-${value}.about`),
    }));
    return { kind, placeholder: words.text(`combat-stance-${kind}`), options: ticking(options, stance[kind]) };
  });
}

/** Those of these values that are stances. */
export function stancesIn(values: Record<string, unknown>): Partial<Stance> {
  return stanceSchema.partial().safeParse(values).data ?? {};
}

/** Confirms the stances that were just set, if any were. */
export function savedLines(stances: Partial<Stance>, words: Words): Markup[] {
  const labels = Object.entries(stances).map(([kind, value]) => words.text(`combat-stance-${kind}-${value}`));
  return labels.length > 0 ? [words.markup('combat-stances-saved', { stances: dotted(labels) })] : [];
}

/** `stances/saved/KIND…` confirms those kinds. */
function stancesPanel(desk: FighterDesk, [step, ...kinds]: Path): Panel {
  const { view, me, words } = desk;
  const { sheet, brace, plannedSkill } = me.secrets;
  const boost = boostText(brace, words);
  const saved = STANCE_KINDS.filter((kind) => step === SAVED && kinds.includes(kind));
  const plans = view.order === 'turns';
  return innerPanel(
    desk,
    [
      ...savedLines(Object.fromEntries(saved.map((kind) => [kind, sheet.stance[kind]])), words),
      words.markup('combat-prompt-stances', { name: nameOf(me) }),
      ...smallPrint([
        boost && words.text('combat-braced', { boost }),
        plans && words.text('combat-planned', { skill: skillIn(words.language, plannedSkill) }),
      ]),
    ],
    [
      ...stanceMenus(sheet.stance, words).map(({ kind, ...menu }) => ({ ...menu, path: ['stances', kind] })),
      [
        ...(boostFields(desk, brace).length > 0 ? [button(desk, 'brace', ['brace'])] : []),
        ...(plans ? [button(desk, 'plan', ['plan'])] : []),
      ],
    ],
  );
}

export function takingStances(stance: Partial<Stance>): Move<CombatTypes> {
  return { ...preparing({ type: 'stance', stance }), next: ['stances', SAVED, ...Object.keys(stance)] };
}

function preparing(action: Action): Move<CombatTypes> {
  return { action, next: ['stances'], keepsDraft: true };
}

export const STANCE_SCREENS: Record<string, Screen<FighterDesk>> = {
  stances: {
    decide: (_, [kind = '', value]) => (value ? takingStances(stancesIn({ [kind]: value })) : undefined),
    panel: stancesPanel,
  },

  brace: {
    decide(desk, [filled], given) {
      if (filled) return preparing({ type: 'brace', ...boostIn(given) });
      const fields = boostFields(desk, desk.me.secrets.brace);
      const form = { title: desk.words.text('combat-button-brace.title'), fields };
      return fields.length > 0 ? { form, submitsTo: ['brace', FILLED] } : undefined;
    },
  },

  plan: {
    decide: (_, [skill]) => (skill ? preparing({ type: 'plan', skill: skill === NONE ? null : skill }) : undefined),
    panel(desk) {
      const { me, words } = desk;
      const options = [{ value: NONE, label: words.text('combat-plan-none') }, ...skillChoices(desk)];
      const menu = { path: ['plan'], placeholder: words.text('combat-menu-skill'), options };
      return innerPanel(desk, [words.markup('combat-prompt-plan', { name: nameOf(me) })], [menu], ['stances']);
    },
  },
};
