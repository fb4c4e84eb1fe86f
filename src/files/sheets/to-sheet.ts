/** From one character's headings and values to its sheet. */

import { sortedByName } from '../../engine/names.ts';
import { blankSheet, HEALTH_BOXES, HIGHEST_RATING, SHEET_LIMITS, type Sheet } from '../../games/systotem/sheet.ts';
import { CHARACTERISTICS, type Characteristic, canonicalSkill } from '../../games/systotem/terms.ts';
import { cleanName, cleanParagraphs } from '../clean-text.ts';
import type { Entry, Piece, Tree } from '../document.ts';
import { accepted, type Parsed, type Problem, problem } from '../problem.ts';
import { type Armoury, parseCounters, parseSkills, parseTerms, parseTotems, parseWeapons } from './cells.ts';
import { readIsNpc, readStance } from './choices.ts';
import type { Draft } from './draft.ts';
import { readFreeText } from './free-text.ts';
import { type Field, TOTEMS } from './headings.ts';
import { quoted, readFigure, readTerm, tooLong } from './list-syntax.ts';
import { isEmpty, type Meaning, totemMeant } from './meanings.ts';
import { namedItems, plainItems, singleValue, weaponItems } from './nested.ts';

const FIGURES = [
  ['initiative', 0, SHEET_LIMITS.figure],
  ['spirit', 0, SHEET_LIMITS.figure],
  ['lifePerBox', 1, SHEET_LIMITS.figure],
  ['lifeLost', 0, SHEET_LIMITS.figure * HEALTH_BOXES],
  ['spiritSpent', 0, SHEET_LIMITS.figure],
  ['mutation', 0, SHEET_LIMITS.figure],
  ['armour', 0, SHEET_LIMITS.figure],
] as const;

/** Reads every field, carrying on past mistakes so that all of them are found. `sheet` is sound if there are none. */
export class SheetReading {
  readonly problems: Problem[] = [];
  readonly sheet: Sheet;
  /** Whether the file says that it is an NPC or a player character. */
  readonly marked: boolean;
  readonly #fields = new Map<Field, Tree>();
  readonly #totems = new Map<Characteristic, Tree>();
  readonly #skills = new Map<string, Tree>();
  readonly #unknown: Entry[] = [];

  constructor(
    readonly draft: Draft,
    meanings: Map<string, Meaning>,
    armoury: Armoury,
  ) {
    this.#sort(meanings);
    const npc = this.#take(readIsNpc(this.#fields)) ?? draft.npc;
    this.marked = npc !== undefined;
    this.sheet = {
      ...blankSheet(this.#name(), npc ?? false),
      skills: this.#allSkills(),
      specialities: this.#list('specialities', plainItems, parseTerms),
      weapons: this.#list('weapons', weaponItems, (items) => parseWeapons(items, armoury)),
      conditions: this.#list('conditions', plainItems, parseTerms),
      counters: this.#list('counters', namedItems, parseCounters),
      notes: this.#notes(),
    };
    this.#readOptionalFields();
  }

  #sort(meanings: Map<string, Meaning>): void {
    const seen = new Set<string>();
    for (const entry of this.draft.entries) {
      const { key } = entry;
      const value = { ...entry.value, place: { ...entry.value.place, heading: key.text.slice(0, SHEET_LIMITS.name) } };
      const meaning = meanings.get(key.text) ?? { ignored: true };
      if (key.text === '' && !isEmpty(value))
        this.problems.push(problem('no-heading', value.place, { value: 'text' in value ? value.text : '…' }));
      if ('ignored' in meaning || 'skill' in meaning) this.#unknown.push(entry);
      if ('ignored' in meaning) continue;

      const identity = JSON.stringify(meaning).toLowerCase();
      if (seen.has(identity)) this.problems.push(problem('repeated-heading', key.place, { value: key.text }));
      seen.add(identity);
      if ('totem' in meaning) this.#totems.set(meaning.totem, value);
      else if ('skill' in meaning) this.#skills.set(meaning.skill, value);
      else this.#fields.set(meaning.field, value);
    }
  }

  #take<Value>(result: Parsed<Value>): Value | undefined {
    if (result.ok) return result.value;
    this.problems.push(...result.problems);
    return undefined;
  }

  #piece(tree: Tree | undefined): Piece | undefined {
    return this.#take(singleValue(tree));
  }

  #list<Item>(
    field: Field,
    itemsIn: (tree: Tree) => Parsed<Piece[]>,
    parse: (items: Piece[]) => Parsed<Item[]>,
  ): Item[] {
    const tree = this.#fields.get(field);
    const items = tree && this.#take(itemsIn(tree));
    return (items && this.#take(parse(items))) ?? [];
  }

  #name(): string {
    const tree = this.#fields.get('name');
    const name = cleanName(readFreeText(this.#piece(tree)?.text ?? '', cleanName));
    const place = tree?.place ?? this.draft.place;
    if (name === '' && (!tree || 'text' in tree || isEmpty(tree))) this.problems.push(problem('no-name', place));
    if (name.length > SHEET_LIMITS.name) this.#take(tooLong({ text: name, place }, SHEET_LIMITS.name));
    return name;
  }

  #notes(): string {
    const tree = this.#fields.get('notes');
    if (!tree) return '';
    const lines = 'items' in tree ? tree.items : [tree];
    const text = readFreeText(lines.map((line) => this.#piece(line)?.text ?? '').join('\n'), cleanParagraphs);
    if (text.length > SHEET_LIMITS.notes) this.#take(tooLong({ text, place: tree.place }, SHEET_LIMITS.notes));
    return text;
  }

  /** Ratings under headings of their own, as items of the list that they belong to. */
  #ratings(headed: Map<string, Tree>, field: Field): Piece[] {
    const own = [...headed].flatMap(([name, tree]) => {
      const piece = this.#piece(tree);
      // After a mistake 0 stands in, so that the rating is not also reported as missing.
      return piece
        ? { text: `${quoted(name)} ${this.#take(readFigure(piece, 0, HIGHEST_RATING)) ?? 0}`, place: piece.place }
        : [];
    });
    return [...own, ...this.#list(field, namedItems, accepted)];
  }

  #allSkills(): Sheet['skills'] {
    return sortedByName(this.#take(parseSkills(this.#ratings(this.#skills, 'skills'))) ?? []);
  }

  #characteristics(): Sheet['characteristics'] {
    const items = this.#ratings(this.#totems, 'totems');
    const absent = this.#fields.has('totems') ? [] : CHARACTERISTICS.filter((totem) => !this.#totems.has(totem));
    const slips = this.#unknown.flatMap(({ key }) => {
      const totem = totemMeant(key.text, absent);
      return totem ? problem('misspelt-totem', key.place, { value: key.text, totems: [TOTEMS.names(totem)] }) : [];
    });
    const gaps = [...this.#totems]
      .filter(([, tree]) => items.length > 0 && isEmpty(tree) && !this.#fields.has('totems'))
      .map(([totem, { place }]) => problem('missing-totems', place, { totems: [TOTEMS.names(totem)] }));
    this.problems.push(...slips, ...gaps);
    return slips.length + gaps.length > 0 ? undefined : this.#take(parseTotems(items, this.draft.place));
  }

  #readOptionalFields(): void {
    const characteristics = this.#characteristics();
    if (characteristics) this.sheet.characteristics = characteristics;
    this.sheet.stance = this.#take(readStance(this.#fields)) ?? this.sheet.stance;
    for (const [field, least, most] of FIGURES) {
      const piece = this.#piece(this.#fields.get(field));
      const figure = piece && this.#take(readFigure(piece, least, most));
      if (figure !== undefined) this.sheet[field] = figure;
    }
    const piece = this.#piece(this.#fields.get('defenceSkill'));
    const defenceSkill = piece && this.#take(readTerm(cleanName(piece.text), piece.place));
    if (defenceSkill) this.sheet.defenceSkill = canonicalSkill(defenceSkill);
  }
}
