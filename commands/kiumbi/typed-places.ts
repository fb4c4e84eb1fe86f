/** Reads the portals, kiumbi and heroes that players type. */
import { fold, LANGUAGES } from '../../src/engine/names.ts';
import { choiceIn } from '../../src/games/kiumbi/effects.ts';
import { otherSide, SIDES, type Side, SLOTS, type Target } from '../../src/games/kiumbi/places.ts';
import { cardOf, namesOf } from '../../src/games/kiumbi/pool.ts';
import { wordsIn } from '../../src/text/words.ts';
import { playButton } from '../controls.ts';
import { Refused } from '../kit/message.ts';
import { matching, quoted } from '../kit/suggest.ts';
import { SIDE_MARKS } from '../match/side-marks.ts';
import { kiumbiLabel } from './describe.ts';
import { type Fielded, fieldedOn, type KiumbiDesk, sideAt, targetOfKey } from './desk.ts';
import { aimsAtPortals } from './panel/plays.ts';
import { withoutDescription } from './typed.ts';

/** A number alone, or at the end of a suggestion's label. */
const NUMBER = /^(\d{1,3})$|\((\d)\)$/;
const WORD_AND_NUMBER = /^(.*?)[\s.]*(\d{1,3})$/;

export function kiumbiLike({ view }: KiumbiDesk, among: Fielded[], typed?: string): Fielded[] {
  return matching(among, ({ slot, card }) => [String(slot), ...Object.values(namesOf(view.pool, card))], typed);
}

/** By its portal's number or by its name. Of namesakes, one of the `likely` is meant. */
export function slotMeant(desk: KiumbiDesk, text: string, among: Fielded[], likely: Fielded[] = among): number {
  const typed = withoutDescription(text).trim();
  const [, bare, bracketed] = NUMBER.exec(typed) ?? [];
  if (bare ?? bracketed) return Number(bare ?? bracketed);
  const found = [likely, among].map((some) => kiumbiLike(desk, some, typed)).find((some) => some.length > 0) ?? [];
  if (found[0] && found.length === 1) return found[0].slot;
  throw unclear(desk, typed, found);
}

/** "1 3", "Crabe, 4", "all" or "none". */
export function slotsMeant(desk: KiumbiDesk, text: string, among: Fielded[], ready: Fielded[]): number[] {
  if (isWord('all', text)) {
    if (ready.length === 0) throw new Refused(desk.words.markup('kiumbi-nobody-awake'), playButton(desk.words));
    return ready.map(({ slot }) => slot);
  }
  if (isWord('none', text)) return [];
  const parts = withoutDescription(text)
    .split(/[,;+]|(?<=\d)\s+/)
    .filter((part) => part.trim() !== '');
  if (parts.length === 0) throw unclear(desk, text, []);
  return parts.map((part) => slotMeant(desk, part, among, ready));
}

/** A bare number is on the half where this card usually goes. "enemy 3" and "mine 3" say which. */
export function targetMeant(desk: KiumbiDesk, card: string, text: string): Target {
  const whole = withoutDescription(text).trim();
  const marked = SIDES.find((side) => whole.startsWith(SIDE_MARKS[side]));
  const typed = marked ? whole.slice(SIDE_MARKS[marked].length).trim() : whole;
  const usual = marked ?? usualSide(desk, card);
  const isKey = /^(south|north)(\.\d)?$/.test(typed);
  const [, word = '', number] = WORD_AND_NUMBER.exec(typed) ?? [];
  const half = word === '' ? usual : sideCalled(desk, word, usual);
  const hero = sideCalled(desk, typed, usual);
  const target = isKey
    ? targetOfKey(typed)
    : hero
      ? { side: hero }
      : number && half
        ? { side: half, slot: Number(number) }
        : undefined;
  if (aimsAtPortals(desk, card) && target?.slot === undefined) {
    throw new Refused(desk.words.markup('kiumbi-typed-not-a-portal', { typed: quoted(typed) }), playButton(desk.words));
  }
  if (target && isSummoning(desk, card) && target.side !== sideAt(desk)) {
    throw new Refused(desk.words.markup('kiumbi-own-half-only'), playButton(desk.words));
  }
  return target ?? { side: usual, slot: slotMeant(desk, typed, fieldedOn(desk, usual, SLOTS)) };
}

function isSummoning({ view }: KiumbiDesk, card: string): boolean {
  return cardOf(view.pool, card).type === 'kiumbi';
}

function usualSide(desk: KiumbiDesk, id: string): Side {
  const card = cardOf(desk.view.pool, id);
  const isHostile =
    card.type === 'spell'
      ? choiceIn(card.effects)?.startsWith('enemy')
      : card.type === 'portal' && card.kind === 'trap';
  return isHostile ? otherSide(sideAt(desk)) : sideAt(desk);
}

function sideCalled(desk: KiumbiDesk, typed: string, usual: Side): Side | undefined {
  if (isWord('hero', typed)) return usual;
  if (isWord('mine', typed)) return sideAt(desk);
  if (isWord('enemy', typed)) return otherSide(sideAt(desk));
  return SIDES.find((side) => fold(desk.names[side] ?? '') === fold(typed));
}

/** In any language. */
function isWord(word: 'all' | 'none' | 'hero' | 'mine' | 'enemy', typed: string): boolean {
  const spellings = LANGUAGES.flatMap((language) => wordsIn(language).text(`kiumbi-typed-word-${word}`).split(', '));
  return spellings.map(fold).includes(fold(typed));
}

function unclear(desk: KiumbiDesk, typed: string, found: Fielded[]): Refused {
  const { words } = desk;
  const values = { typed: quoted(typed), kiumbi: words.list(found.map((one) => kiumbiLabel(desk, one))) };
  return new Refused(
    words.markup(found.length > 0 ? 'kiumbi-typed-ambiguous' : 'kiumbi-typed-nobody', values),
    playButton(words),
  );
}
