/**
 * The text forms of a sheet's lists, for the cells of a table and the fields of a modal. Each `format` gives text
 * that its `parse` reads back the same. Pass `'\n'` as the separator for one item a line.
 */
import { fold, isNamed, type Language } from '../../engine/names.ts';
import { nearNamed } from '../../engine/near-names.ts';
import type { NamedWeapon } from '../../games/systotem/content.ts';
import { HIGHEST_RATING, SHEET_LIMITS, type Sheet, type Weapon } from '../../games/systotem/sheet.ts';
import { CHARACTERISTICS, type Characteristic, canonicalSkill, skillIn } from '../../games/systotem/terms.ts';
import type { Piece } from '../document.ts';
import { accepted, allOf, type Parsed, type Place, refusal } from '../problem.ts';
import { TOTEMS } from './headings.ts';
import {
  FIGURE,
  itemsOf,
  LINK,
  NAME,
  quoted,
  readFigure,
  readList,
  readTerm,
  unquoted,
  type Written,
  writtenName,
} from './list-syntax.ts';

export { cleanName } from '../clean-text.ts';

/** The weapons that may be given by name alone, and the language in which such a one goes on the sheet. */
export interface Armoury {
  weapons: readonly NamedWeapon[];
  language: Language;
}

type Skill = Sheet['skills'][number];
type Counter = Sheet['counters'][number];

function pattern(source: string): RegExp {
  return new RegExp(`^${source}\\.?$`, 'iu');
}

const RATINGS = [
  pattern(`(?<name>${NAME})(?:-|${LINK})\\(?(?<figure>${FIGURE})\\)?`),
  pattern(`(?<figure>${FIGURE})${LINK}(?<name>${NAME})`),
];
const COUNTERS = [
  pattern(`(?<name>${NAME})${LINK}\\(?(?<figure>${FIGURE})(?: ?(?:/|of|sur|de|из) ?(?<max>${FIGURE}))?\\)?`),
  pattern(`(?<figure>${FIGURE})(?: ?/ ?(?<max>${FIGURE}))? (?<name>${NAME})`),
];
const WEAPON_SKILL = '(?:"[^"]*")+|[^"()][^()]{0,60}?';
const USE = `(?<skill>${WEAPON_SKILL})(?:, ?|${LINK})(?<figure>${FIGURE})(?:(?: ?[,;/] ?| (?=vs))(?:vs\\.? )?(?<defence>${WEAPON_SKILL}))?`;
const WEAPONS = [
  pattern(`(?<name>${NAME}) ?\\( ?${USE} ?\\)`),
  pattern(`(?<name>${NAME}) ?(?::|=| [-–—] ) ?(?=\\D)${USE}`),
  // A standard weapon with other damage. A bare `knife 2` might as well be two knives.
  pattern(`(?<name>${NAME}) ?[(:=] ?(?<figure>${FIGURE})\\)?`),
];

/** A name that ends like this has taken part of the figure, as in `Brawl 2/3` or `Brawl 1-2`. */
const CUT_SHORT = /(?:^|[ ,./])[-+]?[\d０-９]*$/;

function partsOf(patterns: RegExp[], { text }: Piece): Partial<Record<string, string>> {
  for (const one of patterns) {
    const parts = one.exec(text)?.groups;
    if (parts) return parts;
  }
  return {};
}

/** Also parts ratings that have only spaces between them: `Brawl 2 Dodge 1`, or `2 Brawl 1 Dodge`. */
function ratingsOf(written: Written): Piece[] {
  return itemsOf(written).flatMap(({ text, place }) => {
    const gap = /^\d/.test(text)
      ? /(?<=\p{L}) (?=\d+ \p{L})/u
      : /(?<=[\p{L} :=]\d)[ ./|&]{1,3}(?:(?:and|et|y|и) )?(?=\p{L})/u;
    return (text.includes('"') ? [text] : text.split(gap)).map((part) => ({ text: part, place }));
  });
}

function readRating(item: Piece, unreadable: string): Parsed<Skill> {
  const { name, figure } = partsOf(RATINGS, item);
  if (!name || !figure || CUT_SHORT.test(name)) return refusal(unreadable, item.place, { value: item.text });
  const term = readTerm(name, item.place);
  const level = readFigure({ text: figure, place: { heading: unquoted(name), ...item.place } }, 0, HIGHEST_RATING);
  if (!term.ok) return term;
  return level.ok ? accepted({ name: term.value, level: level.value }) : level;
}

export function parseSkills(written: Written): Parsed<Skill[]> {
  return readList(ratingsOf(written), {
    most: SHEET_LIMITS.skills,
    read(item) {
      const skill = readRating(item, 'bad-skill');
      return skill.ok ? accepted({ ...skill.value, name: canonicalSkill(skill.value.name) }) : skill;
    },
    identity: ({ name }) => fold(name),
  });
}

export function formatSkills(skills: readonly Skill[], language: Language, separator = ', '): string {
  return skills.map(({ name, level }) => `${writtenName(skillIn(language, name))} ${level}`).join(separator);
}

/** All eight, by name or as eight bare figures in the rulebook's order; or none, for a speaker. */
export function parseTotems(written: Written, whole: Place = { line: 1 }): Parsed<Sheet['characteristics']> {
  const read = readList(withTotemNames(ratingsOf(written)), {
    most: SHEET_LIMITS.listed,
    read: readTotem,
    identity: ([totem]) => totem,
  });
  if (!read.ok) return read;
  if (read.value.length === 0) return accepted(undefined);
  const given = new Map(read.value);
  const missing = CHARACTERISTICS.filter((totem) => !given.has(totem));
  if (missing.length > 0)
    return refusal('missing-totems', whole, { totems: missing.map((totem) => TOTEMS.names(totem)) });
  const ordered = CHARACTERISTICS.map((totem) => [totem, given.get(totem)]);
  return accepted(Object.fromEntries(ordered));
}

function withTotemNames(items: Piece[]): Piece[] {
  const figures = items.flatMap(({ text, place }) => text.split(/[ ,/]+/).map((figure) => ({ figure, place })));
  if (figures.length !== CHARACTERISTICS.length || !figures.every(({ figure }) => /^\d+$/.test(figure))) return items;
  return figures.map(({ figure, place }, at) => ({ text: `${CHARACTERISTICS[at]} ${figure}`, place }));
}

function readTotem(item: Piece): Parsed<[Characteristic, number]> {
  const rating = readRating(item, 'bad-totem');
  if (!rating.ok) return rating;
  const { name, level } = rating.value;
  const totem = TOTEMS.meaning(name);
  if (totem) return accepted([totem, level]);
  const near = nearNamed(CHARACTERISTICS, (one) => Object.values(TOTEMS.names(one)), name);
  const totems = (near.length > 0 ? near.slice(0, 1) : CHARACTERISTICS).map((one) => TOTEMS.names(one));
  return refusal(near.length > 0 ? 'misspelt-totem' : 'unknown-totem', item.place, { value: name, totems });
}

export function formatTotems(totems: Sheet['characteristics'], language: Language, separator = ', '): string {
  return totems
    ? CHARACTERISTICS.map((totem) => `${TOTEMS.word(totem, language)} ${totems[totem]}`).join(separator)
    : '';
}

/** Specialities or conditions. */
export function parseTerms(written: Written): Parsed<string[]> {
  return readList(itemsOf(written), { most: SHEET_LIMITS.listed, read: ({ text, place }) => readTerm(text, place) });
}

export function formatTerms(terms: readonly string[], separator = ', '): string {
  const standsAlone = (term: string): boolean => !term.includes('"') && itemsOf(`${term}, )`)[0]?.text === term;
  return terms.map((term) => (standsAlone(term) ? term : quoted(term))).join(separator);
}

/** `Spear (Melee 5)`, `Net (Melee 0, Athlete)` with a defence, or a standard weapon's name. */
export function parseWeapons(written: Written, armoury: Armoury): Parsed<Weapon[]> {
  return readList(itemsOf(written), { most: SHEET_LIMITS.listed, read: (item) => readWeapon(item, armoury) });
}

function readWeapon(item: Piece, { weapons, language }: Armoury): Parsed<Weapon> {
  const { place } = item;
  const named = (text: string): NamedWeapon | undefined => weapons.find(({ names }) => isNamed(names, unquoted(text)));
  const parts = named(item.text) ? {} : partsOf(WEAPONS, item);
  const model = parts.skill ? undefined : named(parts.name ?? item.text);
  const [name, skill] = model ? [quoted(model.names[language]), quoted(model.skill)] : [parts.name, parts.skill];
  if (!name || !skill)
    return refusal('bad-weapon', place, { value: item.text, weapons: weapons.map(({ names }) => names) });

  const defence = parts.defence ?? (model?.defence && quoted(model.defence));
  const terms = allOf([name, skill, ...(defence ? [defence] : [])].map((term) => readTerm(term, place)));
  const damage = readFigure({ text: parts.figure ?? String(model?.damage), place }, 0, SHEET_LIMITS.figure);
  if (!terms.ok) return terms;
  if (!damage.ok) return damage;
  return accepted({
    name: unquoted(name),
    skill: canonicalSkill(unquoted(skill)),
    damage: damage.value,
    ...(defence && { defence: canonicalSkill(unquoted(defence)) }),
  });
}

export function formatWeapons(weapons: readonly Weapon[], language: Language, separator = ', '): string {
  const skillText = (skill: string): string =>
    /^vs /i.test(skill) ? quoted(skill) : writtenName(skillIn(language, skill));
  return weapons
    .map(
      ({ name, skill, damage, defence }) =>
        `${writtenName(name)} (${skillText(skill)} ${damage}${defence ? `, ${skillText(defence)}` : ''})`,
    )
    .join(separator);
}

export function parseCounters(written: Written): Parsed<Counter[]> {
  return readList(itemsOf(written), {
    most: SHEET_LIMITS.listed,
    read: readCounter,
    identity: ({ name }) => fold(name),
  });
}

function readCounter(item: Piece): Parsed<Counter> {
  const { place } = item;
  const { name, figure, max } = partsOf(COUNTERS, item);
  // A figure inside a bare name is more likely a missing comma, as in `Ammo 5 Gold 3`.
  if (!name || !figure || /^(?!")(?:.* )?[-+]?\d[\d/.,]*(?: |$)/.test(name))
    return refusal('bad-counter', place, { value: item.text });
  const term = readTerm(name, place);
  const most = SHEET_LIMITS.counter;
  const figures = allOf((max ? [figure, max] : [figure]).map((text) => readFigure({ text, place }, -most, most)));
  if (!term.ok) return term;
  if (!figures.ok) return figures;
  const [value = 0, limit] = figures.value;
  return accepted({ name: term.value, value, ...(limit !== undefined && { max: limit }) });
}

export function formatCounters(counters: readonly Counter[], separator = ', '): string {
  return counters
    .map(({ name, value, max }) => `${writtenName(name)} ${value}${max === undefined ? '' : `/${max}`}`)
    .join(separator);
}
