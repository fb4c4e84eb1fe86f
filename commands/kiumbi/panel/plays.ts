/**
 * Playing one card. The path is `VERB/CARD/TARGET`, where the verb `play` stands for whichever suits the card. Without
 * its target it asks for one, unless there is no choice and nothing to warn of.
 */

import { unitText } from '../../../renderers/kiumbi/card-text.ts';
import type { ActionOf } from '../../../src/games/kiumbi/actions.ts';
import { choiceIn } from '../../../src/games/kiumbi/effects.ts';
import { otherSide, type Side, SLOTS, type Target } from '../../../src/games/kiumbi/places.ts';
import { findCard } from '../../../src/games/kiumbi/pool.ts';
import { isReady, readySlots } from '../../../src/games/kiumbi/units.ts';
import { dotted, md } from '../../../src/text/markup.ts';
import type { Choice } from '../../kit/message.ts';
import { backButton } from '../../match/back-button.ts';
import type { Panel, PanelButton, Path } from '../../match/game-module.ts';
import { markedPlayer, SIDE_MARKS } from '../../match/side-marks.ts';
import { kiumbiLabel, placeLabel, portalNote } from '../describe.ts';
import { fieldedOn, type KiumbiDesk, keyOfTarget, legalOf, sideAt, targetOfKey } from '../desk.ts';
import { picture } from '../picture.ts';
import { buttonsOrMenu, cardLine, smallPrint } from './parts.ts';

const VERBS = { kiumbi: 'summon', spell: 'cast', portal: 'portal' } as const;
export type Verb = (typeof VERBS)[keyof typeof VERBS];
type Play = ActionOf<Verb>;

const FIGHT_EFFECTS: readonly string[] = ['heal', 'boost-attack', 'boost-life'];
const HALF_A_ROW = SLOTS.length / 2;

export function playOf(desk: KiumbiDesk, path: Path): Play | undefined {
  const [verb, [, card, key]] = [verbOf(desk, path), path];
  if (!verb || !card) return undefined;
  const target = targetOfKey(key);
  const ways = waysToPlay(desk, card).filter(({ type }) => type === verb);
  if (!target && ways.length > 0) return ways.length === 1 && !isWasted(desk, card) ? ways[0] : undefined;
  // A card that cannot be played goes to the rules all the same, since they know why not.
  const { side = sideAt(desk), slot = 1 } = target ?? {};
  if (verb === 'cast') return target ? { type: verb, card, target } : { type: verb, card };
  return verb === 'summon' ? { type: verb, card, slot } : { type: verb, card, side, slot };
}

export function waysToPlay(desk: KiumbiDesk, card: string): Play[] {
  return legalOf(desk, 'summon', 'cast', 'portal').filter((action) => action.card === card);
}

/** Each card that can be played so, once. */
export function playableCards(desk: KiumbiDesk, ...verbs: Verb[]): string[] {
  return [...new Set(legalOf(desk, ...verbs).map(({ card }) => card))];
}

export function targetsOf(desk: KiumbiDesk, card: string): Target[] {
  return waysToPlay(desk, card).flatMap((action) => {
    if (action.type === 'cast') return action.target ?? [];
    return { side: action.type === 'portal' ? action.side : sideAt(desk), slot: action.slot };
  });
}

export function targetChoices(desk: KiumbiDesk, card: string): Choice[] {
  const { view, words, names } = desk;
  return targetsOf(desk, card).map(({ side, slot }) => {
    const value = keyOfTarget({ side, slot });
    if (slot === undefined) {
      const description = words.text('kiumbi-hero-standing', {
        life: view.heroes[side].life,
        mana: view.heroes[side].mana,
      });
      return { value, label: `${SIDE_MARKS[side]} ${names[side]}`, description };
    }
    const [one] = aimsAtPortals(desk, card) ? [] : fieldedOn(desk, side, [slot]);
    return one
      ? {
          value,
          label: `${SIDE_MARKS[side]} ${kiumbiLabel(desk, one)}${isReady(one.unit) ? '' : ' 💤'}`,
          description: unitText(one.unit, words),
        }
      : { value, label: placeLabel({ side, slot }), description: portalNote(desk, { side, slot }) };
  });
}

/** Asks where a card goes. Nothing, if the path names no card that can be played. */
export function targetPanel(desk: KiumbiDesk, path: Path): Panel | undefined {
  const { words } = desk;
  const [verb, [, card = '']] = [verbOf(desk, path), path];
  const options = targetChoices(desk, card);
  if (!verb || options.length === 0) return undefined;
  const [own, enemy] = [sideAt(desk), otherSide(sideAt(desk))];
  const question = words.markup(`kiumbi-where-${verb}`, { own: SIDE_MARKS[own], enemy: markedPlayer(desk, enemy) });
  const isOnPortals = aimsAtPortals(desk, card);
  const menu = { path: [verb, card], placeholder: words.text('kiumbi-menu-target'), options };
  return {
    lines: [
      cardLine(desk, card),
      question,
      ...(waitsForFight(desk, card) ? [md`-# ${words.text('kiumbi-this-round-only')}`] : []),
      ...(isOnPortals
        ? smallPrint(desk)
        : options.map(({ label, description }) => md`- ${dotted([label, description])}`)),
    ],
    picture: picture(desk),
    rows: isOnPortals
      ? [enemy, own].flatMap((side) => portalButtons(desk, menu.path, card, side))
      : [buttonsOrMenu(menu)],
    footer: [backButton(desk)],
  };
}

function verbOf({ view }: KiumbiDesk, [verb, card = '']: Path): Verb | undefined {
  if (verb === 'play') return VERBS[findCard(view.pool, card)?.type ?? 'spell'];
  return Object.values(VERBS).find((each) => each === verb);
}

/** Such a spell is wasted on a kiumbi that stays out of this round's fight (K16). */
function waitsForFight({ view }: KiumbiDesk, id: string): boolean {
  const card = findCard(view.pool, id);
  return (
    card?.type === 'spell' &&
    card.effects.every((effect) => effect.to === 'friend' && FIGHT_EFFECTS.includes(effect.do))
  );
}

/** None of the kiumbi that it can be cast on is able to attack. */
export function isWasted(desk: KiumbiDesk, card: string): boolean {
  return waitsForFight(desk, card) && readySlots(desk.view, sideAt(desk)).length === 0;
}

export function aimsAtPortals({ view }: KiumbiDesk, id: string): boolean {
  const card = findCard(view.pool, id);
  return card?.type !== 'spell' || choiceIn(card.effects) === 'portal';
}

/** One half of the field, in two rows that keep their shape: a portal that cannot be had is greyed out. */
function portalButtons(desk: KiumbiDesk, path: Path, card: string, side: Side): PanelButton[][] {
  const open = targetsOf(desk, card).filter((target) => target.side === side);
  const buttons = SLOTS.map((slot): PanelButton => {
    const disabled = !open.some((target) => target.slot === slot);
    const isNeutral = desk.view.heroes[side].portals[slot - 1]?.property === 'neutral';
    const note = !disabled && !isNeutral && portalNote(desk, { side, slot });
    return {
      label: dotted([placeLabel({ side, slot }), note]),
      path: [...path, keyOfTarget({ side, slot })],
      disabled,
    };
  });
  return open.length > 0 ? [buttons.slice(0, HALF_A_ROW), buttons.slice(HALF_A_ROW)] : [];
}
