/** How one sheet differs from another, for the GMs. The notes and the stance are the player's own business. */
import { counterFigure } from '../../renderers/systotem/sheet/card.ts';
import { fold } from '../../src/engine/names.ts';
import { fullLife, initiativeOf, lifeLeft, spiritLeft, spiritOf } from '../../src/games/systotem/figures.ts';
import { blankSheet, type Sheet } from '../../src/games/systotem/sheet.ts';
import { CHARACTERISTICS, skillIn } from '../../src/games/systotem/terms.ts';
import type { Words } from '../../src/text/words.ts';
import { traitName } from '../systotem/roll-text.ts';
import { type Entry, weaponUse } from './sheet-text.ts';

/** Such as "Bear 2 → 3 · + Lore 1, Ammo 6 · − Brawl 2". Empty if nothing differs. */
export function changesBetween(before: Sheet, after: Sheet, words: Words): string {
  const [old, now] = [reportedValues(before, words), reportedValues(after, words)];
  const altered = [...now].flatMap(([key, [label, to]]) => {
    const from = old.get(key)?.[1] ?? to;
    return from === to ? [] : [`${label} ${from} → ${to}`];
  });
  const onlyIn = (one: typeof old, other: typeof old, sign: string): string[] => {
    const entries = [...one].filter(([key]) => !other.has(key)).map(([, entry]) => entry.join(' '));
    return entries.length > 0 ? [`${sign} ${entries.join(', ')}`] : [];
  };
  return [...altered, ...onlyIn(now, old, '+'), ...onlyIn(old, now, '−')].join(' · ');
}

/** All that a new sheet has and a blank one lacks, such as "Bear 3, Lore 1, Armour 2". */
export function figuresOf(sheet: Sheet, words: Words): string {
  const blank = reportedValues(blankSheet(sheet.name, false), words);
  return [...reportedValues(sheet, words)]
    .filter(([key, [, value]]) => blank.get(key)?.[1] !== value)
    .map(([, entry]) => entry.join(' '))
    .join(', ');
}

function reportedValues(sheet: Sheet, words: Words): Map<string, Entry> {
  const { characteristics, defenceSkill } = sheet;
  const values = new Map<string, Entry>();
  const add = (kind: string, label: string, value: string | number | undefined): void => {
    const key = `${kind}/${fold(label)}`;
    // Two weapons may share a name.
    if (value !== undefined) values.set(key, [label, [values.get(key)?.[1] ?? [], value].flat().join(' + ')]);
  };
  const figure = (id: string, value: string | number | undefined): void => add(id, words.text(id), value);

  figure('sheet-field-name', sheet.name);
  for (const totem of CHARACTERISTICS) add('totem', traitName(totem, words), characteristics?.[totem]);
  for (const { name, level } of sheet.skills) add('skill', skillIn(words.language, name), level);
  for (const weapon of sheet.weapons) add('weapon', weapon.name, `(${weaponUse(weapon, words)})`);
  for (const counter of sheet.counters) add('counter', counter.name, counterFigure(counter));
  figure('systotem-picture-specialities', listed(sheet.specialities));
  figure('systotem-picture-conditions', listed(sheet.conditions));
  figure('systotem-armour', sheet.armour);
  figure('systotem-mutation', sheet.mutation);
  figure('sheet-field-defence-skill', defenceSkill && skillIn(words.language, defenceSkill));
  figure('systotem-initiative', sheet.initiative ?? (characteristics && initiativeOf(sheet)));
  if (characteristics || sheet.lifeLost > 0 || sheet.lifePerBox) {
    figure('systotem-life', `${lifeLeft(sheet)}/${fullLife(sheet)}`);
  }
  if (characteristics || sheet.spiritSpent > 0 || sheet.spirit !== undefined) {
    figure('systotem-spirit', `${spiritLeft(sheet)}/${spiritOf(sheet)}`);
  }
  return values;
}

function listed(terms: readonly string[]): string | undefined {
  return terms.length > 0 ? `(${terms.join(', ')})` : undefined;
}
