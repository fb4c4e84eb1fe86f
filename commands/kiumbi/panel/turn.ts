/** The attacker's turn (K13). Besides those of its cards, its paths are `load/CARD.CONDITION`, `attack/SLOT…` and `end`. */
import { conditionText, unitText } from '../../../renderers/kiumbi/card-text.ts';
import type { Action } from '../../../src/games/kiumbi/actions.ts';
import { LOADING_COST } from '../../../src/games/kiumbi/judge.ts';
import { readySlots } from '../../../src/games/kiumbi/units.ts';
import { CONDITIONS } from '../../../src/games/kiumbi/view.ts';
import { md } from '../../../src/text/markup.ts';
import type { Choice } from '../../kit/message.ts';
import type { Panel, PanelButton, PanelMenu, Path } from '../../match/game-module.ts';
import { cardName, heldSummary, kiumbiLabel } from '../describe.ts';
import { type Fielded, fieldedOn, type KiumbiDesk, legalOf, sideAt } from '../desk.ts';
import { picture } from '../picture.ts';
import { buttonsOrMenu, cardChoice, handLines, smallPrint } from './parts.ts';
import { isWasted, playableCards, targetChoices } from './plays.ts';

export function turnAction([verb, ...rest]: Path): Action | undefined {
  if (verb === 'end') return { type: 'attack', slots: [] };
  if (verb === 'attack' && rest.length > 0)
    return { type: verb, slots: rest.map(Number).sort((one, other) => one - other) };
  const [card = '', condition] = rest[0]?.split('.') ?? [];
  const pendant = CONDITIONS.find((each) => each === condition);
  return verb === 'load' && pendant ? { type: verb, card, pendant } : undefined;
}

export function turnPanel(desk: KiumbiDesk): Panel {
  const { view, words } = desk;
  const ready = readyKiumbi(desk);
  const [cards, portals] = [playableCards(desk, 'summon', 'cast'), playableCards(desk, 'portal')];
  const useful = cards.filter((card) => !isWasted(desk, card));
  const advice = `${cards.length > 0 ? 'play' : 'no-play'}-${ready.length > 0 ? 'attack' : 'end'}`;
  const menu = (verb: string, options: Choice[]): PanelMenu => ({
    path: [verb],
    placeholder: words.text(`kiumbi-menu-${verb}`, { cost: LOADING_COST }),
    options,
  });
  return {
    lines: [
      words.markup('kiumbi-your-turn', {
        mana: view.heroes[sideAt(desk)].mana,
        advice: words.text(`kiumbi-advice-${advice}`),
      }),
      ...handLines(desk),
      ...smallPrint(desk),
      ...(ready.length > 0 ? [md`-# ${words.text(`kiumbi-attackers-rest-${view.options.rest}`)}`] : []),
    ],
    picture: picture(desk),
    rows: [
      menu(
        'portal',
        portals.map((card) => cardChoice(desk, card)),
      ),
      buttonsOrMenu(
        menu(
          'play',
          cards.map((card) => playChoice(desk, card)),
        ),
        (card) => useful.includes(card),
      ),
      menu('load', loadChoices(desk)),
      { ...menu('attack', ready.length > 1 ? ready.map((one) => kiumbiChoice(desk, one)) : []), most: ready.length },
    ],
    footer: [...attackButton(desk, ready), endButton(desk, ready, useful)],
  };
}

export function readyKiumbi(desk: KiumbiDesk): Fielded[] {
  return fieldedOn(desk, sideAt(desk), readySlots(desk.view, sideAt(desk)));
}

export function kiumbiChoice(desk: KiumbiDesk, one: Fielded): Choice {
  return { value: String(one.slot), label: kiumbiLabel(desk, one), description: unitText(one.unit, desk.words) };
}

/** A card with one target is played at one touch, so its label names that target. */
function playChoice(desk: KiumbiDesk, card: string): Choice {
  const choice = cardChoice(desk, card);
  const [only, ...others] = targetChoices(desk, card);
  return only && others.length === 0 && !isWasted(desk, card)
    ? { ...choice, label: `${choice.label} → ${only.label}` }
    : choice;
}

function loadChoices(desk: KiumbiDesk): Choice[] {
  return legalOf(desk, 'load').map(({ card, pendant }) => ({
    value: `${card}.${pendant}`,
    label: desk.words.text('kiumbi-load-choice', {
      card: cardName(desk, card),
      condition: conditionText(pendant, desk.words),
    }),
    description: heldSummary(desk, card),
  }));
}

function attackButton(desk: KiumbiDesk, ready: Fielded[]): PanelButton[] {
  const [first] = ready;
  if (!first) return [];
  const values = { kiumbi: cardName(desk, first.card), count: ready.length };
  const label = desk.words.text(`kiumbi-button-attack-${ready.length > 1 ? 'all' : 'one'}`, values);
  return [{ label, path: ['attack', ...ready.map(({ slot }) => String(slot))], style: 'primary' }];
}

function endButton({ words }: KiumbiDesk, ready: Fielded[], playable: string[]): PanelButton {
  const label = words.text(ready.length > 0 ? 'kiumbi-button-hold-back' : 'button-end-turn');
  return { label, path: ['end'], style: ready.length + playable.length > 0 ? 'secondary' : 'success' };
}
