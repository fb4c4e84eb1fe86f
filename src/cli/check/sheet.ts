import type { Checked } from '../../../commands/match/game-module.ts';
import { weaponSection } from '../../../commands/systotem/sections.ts';
import { sortedByName } from '../../engine/names.ts';
import { sentenceCase } from '../../files/clean-text.ts';
import { problemText } from '../../files/problem.ts';
import { readSheets } from '../../files/sheets/read.ts';
import type { Sheet } from '../../games/systotem/sheet.ts';
import { type Checking, shelfFor } from './request.ts';

export async function checkSheets(checking: Checking): Promise<Checked> {
  const { file, words } = checking;
  const result = readSheets(file, { language: words.language, weapons: await shelfFor(checking).all(weaponSection) });
  if (!result.ok) return { problems: result.problems.map((one) => problemText(one, words)), value: null, summary: [] };
  const notes = result.notes.map((one) => problemText(one, words)).map(({ where, message }) => `${where}: ${message}`);
  return {
    problems: [],
    value: result.sheets.map(canonical),
    summary: [...result.sheets.map(({ name }) => `✓ ${name}`), ...notes],
  };
}

/** Skills and counters can be a file's keys, whose case and order say nothing about the character. */
function canonical(sheet: Sheet): Sheet {
  const tidied = <Item extends { name: string }>(items: Item[]): Item[] =>
    sortedByName(items.map((item) => ({ ...item, name: sentenceCase(item.name) })));
  return { ...sheet, skills: tidied(sheet.skills), counters: tidied(sheet.counters) };
}
