/** Temporary Spirit: what it is spent on (Y6, Y24), and how it comes back (Y4). */
import { fold } from '../../engine/names.ts';
import type { Rulebook } from './content.ts';
import { isDown, lifePerBoxOf, type OpenSheet, spiritLeft, stagesReached } from './figures.ts';
import { type SheetRefusal, sheetRefusal } from './refusals.ts';
import type { Boost } from './roll.ts';
import type { Sheet } from './sheet.ts';

const REGENERATION_COST = 2;

export function whyNotSpend(sheet: OpenSheet, needed: number): SheetRefusal | undefined {
  const left = spiritLeft(sheet);
  return needed > left ? sheetRefusal('not-enough-spirit', { needed, left }) : undefined;
}

/** Negative points are given back, as far as any are still spent. */
export function spendSpirit(sheet: Sheet, points: number): { ok: true; sheet: Sheet } | SheetRefusal {
  const spiritSpent = Math.max(0, sheet.spiritSpent + points);
  return whyNotSpend(sheet, points) ?? { ok: true, sheet: { ...sheet, spiritSpent } };
}

export function rest(sheet: Sheet): Sheet {
  return { ...sheet, spiritSpent: 0 };
}

export function whyNotBoost(sheet: OpenSheet, { speciality, spirit = 0 }: Boost): SheetRefusal | undefined {
  if (speciality !== undefined && specialityNamed(sheet, speciality) === undefined) {
    return sheetRefusal('unknown-speciality', { speciality });
  }
  return whyNotSpend(sheet, spirit);
}

/** The speciality as the sheet spells it, and as much of the Spirit as is left by the time of the roll. */
export function boostOf(sheet: OpenSheet, { speciality, spirit = 0 }: Boost): Boost {
  return {
    speciality: speciality === undefined ? undefined : specialityNamed(sheet, speciality),
    spirit: Math.min(spirit, spiritLeft(sheet)),
  };
}

function specialityNamed(sheet: OpenSheet, typed: string): string | undefined {
  return sheet.specialities.find((speciality) => fold(speciality) === fold(typed));
}

/** How long a character must concentrate in combat (Y24, Y25). */
export function roundsToRegenerate(sheet: OpenSheet, rulebook: Rulebook): number {
  return stagesReached(sheet, rulebook).reduce((rounds, stage) => rounds + stage.slowerRegeneration, 1);
}

export function whyNotRegenerate(sheet: OpenSheet): SheetRefusal | undefined {
  if (sheet.npc) return sheetRefusal('npc-cannot-regenerate', {});
  if (isDown(sheet)) return sheetRefusal('down', {});
  if (sheet.lifeLost === 0) return sheetRefusal('unhurt', {});
  return whyNotSpend(sheet, REGENERATION_COST);
}

/** Pays the Spirit, and refills the last box that is not full (Y24). */
export function regenerate(sheet: Sheet): { ok: true; sheet: Sheet; regained: number } | SheetRefusal {
  const objection = whyNotRegenerate(sheet);
  if (objection) return objection;
  const regained = ((sheet.lifeLost - 1) % lifePerBoxOf(sheet)) + 1;
  return {
    ok: true,
    sheet: { ...sheet, lifeLost: sheet.lifeLost - regained, spiritSpent: sheet.spiritSpent + REGENERATION_COST },
    regained,
  };
}
