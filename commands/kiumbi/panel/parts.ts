/** What the panels of a battle have in common. */

import { conditionText, giftText, portalName, portalText } from '../../../renderers/kiumbi/card-text.ts';
import { isFieldPortal } from '../../../src/games/kiumbi/content.ts';
import { otherSide, SIDES, SLOTS } from '../../../src/games/kiumbi/places.ts';
import { kiumbiOf } from '../../../src/games/kiumbi/pool.ts';
import { skillsOf } from '../../../src/games/kiumbi/units.ts';
import { type Markup, md } from '../../../src/text/markup.ts';
import type { Choice } from '../../kit/message.ts';
import type { Panel, PanelButton, PanelMenu } from '../../match/game-module.ts';
import { markedPlayer } from '../../match/side-marks.ts';
import { cardName, heldSummary, markedKiumbi, placeLabel } from '../describe.ts';
import { fieldedOn, type KiumbiDesk, secretsAt, sideAt } from '../desk.ts';
import { picture } from '../picture.ts';

const BUTTONS_IN_A_ROW = 5;

export function waitingPanel(desk: KiumbiDesk): Panel {
  const { view, words } = desk;
  const player = markedPlayer(desk, otherSide(sideAt(desk)));
  return {
    lines: [
      words.markup(view.phase === 'opening' ? 'kiumbi-opening-waiting' : 'kiumbi-their-turn', { player }),
      ...handLines(desk),
      ...smallPrint(desk),
    ],
    picture: picture(desk),
    rows: [],
    footer: [],
  };
}

/** A button takes one touch and a menu three, so it is buttons whenever they fit in a row. */
export function buttonsOrMenu(menu: PanelMenu, isAdvised = (_value: string) => true): PanelButton[] | PanelMenu {
  if (menu.options.length > BUTTONS_IN_A_ROW) return menu;
  return menu.options.map(({ label, value }) => ({
    label,
    path: [...menu.path, value],
    style: isAdvised(value) ? 'primary' : 'secondary',
  }));
}

export function cardChoice(desk: KiumbiDesk, id: string): Choice {
  return { value: id, label: cardName(desk, id), description: heldSummary(desk, id) };
}

export function cardLine(desk: KiumbiDesk, id: string, copies = 1): Markup {
  return md`**${cardName(desk, id)}**${copies > 1 ? ` ×${copies}` : ''} · ${heldSummary(desk, id)}`;
}

export function handLines(desk: KiumbiDesk): Markup[] {
  return tallied(secretsAt(desk).hand).map(([id, copies]) => md`- ${cardLine(desk, id, copies)}`);
}

/** Each card once, with how many there are of it. */
export function tallied(cards: readonly string[]): [id: string, copies: number][] {
  return [...new Set(cards)].map((id) => [id, cards.filter((other) => other === id).length]);
}

/** What the picture only has a sign for: traits and powers on the field, known portal cards, and loaded pendants. */
export function smallPrint(desk: KiumbiDesk): Markup[] {
  const { view, words } = desk;
  const { pool } = view;
  const powers = SIDES.flatMap((side) => fieldedOn(desk, side, SLOTS)).flatMap((one) => {
    const card = kiumbiOf(pool, one.card);
    const traits = one.unit.traits.filter((trait) => trait !== 'awake');
    const pending = [card, ...skillsOf(pool, card, one.unit.training)].flatMap(({ power }) =>
      power && power.when !== 'summoned' ? { power } : [],
    );
    const text = [{ traits }, ...pending]
      .map((gift) => giftText(gift, words))
      .join(' ')
      .trim();
    return text ? md`${markedKiumbi(desk, one)} · ${text}` : [];
  });
  const portals = SIDES.flatMap((side) =>
    view.heroes[side].portals.flatMap(({ property }, index) =>
      property === null || isFieldPortal(property)
        ? []
        : md`${placeLabel({ side, slot: index + 1 })} **${portalName(pool, property, words)}** · ${portalText(pool, property, words)}`,
    ),
  );
  const pendants = secretsAt(desk).pendants.flatMap(({ card, condition }) =>
    card
      ? words.markup('kiumbi-pendant-holds', { card: cardName(desk, card), condition: conditionText(condition, words) })
      : [],
  );
  return [...powers, ...portals, ...pendants].map((line) => md`-# ${line}`);
}
