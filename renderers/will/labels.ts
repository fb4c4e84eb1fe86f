/** What the cards of a match, and the things in its chase, are called. Pictures, menus and words all agree on it. */
import type { Item, Piece, Side, Target } from '../../src/games/will/parts.ts';
import { abilitiesOf } from '../../src/games/will/texts.ts';
import { cardOf, type FieldCard, faceOf, type View } from '../../src/games/will/view.ts';
import type { Ability } from '../../src/games/will/vocabulary/abilities.ts';
import type { Face } from '../../src/games/will/vocabulary/card.ts';
import type { Words } from '../../src/text/words.ts';
import { abilityText, paragraphsOf } from './wording/card-text.ts';
import { effectsText } from './wording/effects.ts';

export interface Seen {
  view: View;
  words: Words;
  names: Partial<Record<Side, string>>;
}

/** Namesakes in one player's field are numbered, in the order in which they stand. */
export function pieceName(seen: Seen, piece: Piece): string {
  return `${seen.words.name(faceOf(seen.view, piece).names)}${numberingOf(seen, piece)}`;
}

export function numberingOf({ view, words }: Seen, piece: Piece): string {
  const name = words.name(faceOf(view, piece).names);
  const namesakes = view.field.filter(
    (each) => each.seat === piece.seat && words.name(faceOf(view, each).names) === name,
  );
  const place = namesakes.findIndex(({ id }) => id === piece.id);
  return namesakes.length > 1 && place >= 0 ? ` ${place + 1}` : '';
}

/** All the cards that this viewer can see, wherever they are. */
export function visiblePieces(view: View): Piece[] {
  return [
    ...view.field,
    ...(view.mine?.hand ?? []),
    ...chaseOf(view).flatMap(({ what, source }) => (what === 'card' ? [source] : [])),
    ...Object.values(view.players).flatMap(({ graveyard, removed }) => [...graveyard, ...removed]),
    ...(view.aside?.pieces ?? []),
  ];
}

export function fieldCard(view: View, id: Target | null | undefined): FieldCard | undefined {
  return view.field.find((card) => card.id === id);
}

export function isUnit(view: View, piece: Piece): boolean {
  return ['resonator', 'j-ruler'].includes(faceOf(view, piece).type);
}

export function isStone(view: View, piece: Piece): boolean {
  return faceOf(view, piece).type === 'stone';
}

/** The rules count on below zero, which is no use to a reader. */
export function lifeOf(view: View, side: Side): number {
  return Math.max(0, view.players[side].life);
}

/** ATK, and the DEF that is left. */
export function figuresText({ now, damage }: FieldCard): string {
  return `${now.atk}/${now.def - damage}`;
}

export function countersText({ counters }: FieldCard): string {
  return counters.map(({ counter, count }) => `${count}× ${counter}`).join(', ');
}

export function targetName(seen: Seen, target: Target): string {
  if (typeof target === 'string') return seen.names[target] ?? target;
  const piece = visiblePieces(seen.view).find(({ id }) => id === target);
  const item = seen.view.chase.find(({ id }) => id === target);
  return piece ? pieceName(seen, piece) : item ? itemName(seen, item) : seen.words.text('will-gone');
}

/** In the order in which they resolve. */
export function chaseOf({ chase, resolving }: View): Item[] {
  return [...(resolving ? [resolving] : []), ...chase.filter(({ id }) => id !== resolving?.id).toReversed()];
}

export function itemName(seen: Seen, { source, what }: Item): string {
  return deedName(seen.words, pieceName(seen, source), what);
}

export function deedName(words: Words, card: string, what: Item['what']): string {
  if (what === 'card') return card;
  if (typeof what === 'number' || what === 'manual' || what === 'later')
    return words.text('will-item-ability', { card });
  return `${card} (${words.text(what === 'judgment' ? 'will-judgment' : `will-keyword-${what}`)})`;
}

/** Such as "Ember Hymn (X = 2) » Moss Sentry". */
export function itemLine(seen: Seen, item: Item): string {
  const targets = item.targets.flat().map((target) => targetName(seen, target));
  const notes = [item.x > 0 && `X = ${item.x}`, item.awakened && seen.words.text('will-awakened')].filter(Boolean);
  const name = notes.length > 0 ? `${itemName(seen, item)} (${notes.join(', ')})` : itemName(seen, item);
  return [name, targets.join(', ')].filter(Boolean).join(' » ');
}

/** What an item will do, or nothing if the viewer no longer knows its card. */
export function itemText(
  { view, words }: Pick<Seen, 'view' | 'words'>,
  { source, what, modes }: Pick<Item, 'what' | 'modes'> & { source: Pick<Piece, 'card' | 'flipped'> },
): string {
  if (!(source.card in view.cards)) return '';
  const [card, face] = [cardOf(view, source.card), faceOf(view, source)];
  if (what === 'judgment') return words.text('will-item-judgment', { card: words.name((card.jRuler ?? card).names) });
  if (what === 'explode' || what === 'bane' || what === 'drain') return words.text(`will-keyword-${what}.rule`);
  const ability = typeof what === 'number' ? abilitiesOf(face)[what] : undefined;
  if (face.manual) return cueOf(ability) ?? inBrief(face, words);
  const effects = (ability && 'effects' in ability ? ability.effects : card.effects) ?? [];
  const chosen = effects.flatMap((effect) =>
    effect.do === 'modes' ? modes.flatMap((mode) => effect.modes[mode] ?? []) : [effect],
  );
  if (modes.length > 0) return effectsText(chosen, words);
  return ability ? abilityText(ability, words) : inBrief(face, words);
}

/** Without reminders, and without how it could be played, which no longer matters. */
function inBrief(face: Face, words: Words): string {
  const keywords = face.keywords?.filter((keyword) => keyword !== 'quickcast' && keyword !== 'remnant');
  const printed = face.printed?.replace(/\[Quickcast\]| \([^()]{30,}\)/g, '');
  return paragraphsOf({ ...face, keywords, printed, awakening: undefined }, words).join(' · ');
}

/** The printed line of an ability that is carried out by hand, where it is known. */
export function cueOf(ability: Ability | undefined): string | undefined {
  const effects = ability && 'effects' in ability ? ability.effects : [];
  return effects.find((effect) => effect.do === 'manual')?.text;
}

/** The part of the turn, as a player thinks of it. */
export function phaseText({ view: { step, battle }, words }: Seen): string {
  if (battle) return words.text('will-phase-battle');
  const phase = ['mulligan', 'draw', 'recovery', 'main'].find((each) => step.endsWith(each)) ?? 'end';
  return words.text(`will-phase-${phase}`);
}
