/** For a player who would rather choose the stones that pay (W21), or produce will by itself (W12). */

import { fieldCard, pieceName } from '../../../renderers/will/labels.ts';
import { withEmoji } from '../../../renderers/will/pips.ts';
import { yieldOf } from '../../../renderers/will/scene.ts';
import { willSigns } from '../../../renderers/will/wording/terms.ts';
import type { ActionOf } from '../../../src/games/will/actions.ts';
import { abilitiesOf, isWillAbility } from '../../../src/games/will/texts.ts';
import { faceOf } from '../../../src/games/will/view.ts';
import type { Choice } from '../../kit/message.ts';
import { backButton } from '../../match/back-button.ts';
import type { Panel, Path } from '../../match/game-module.ts';
import { can, type Decided, idIn, picture, sidesOf, type WillDesk } from '../desk.ts';
import { explain } from '../explain.ts';
import { abilityChoices, judgmentChoice, playChoices } from '../offers.ts';
import { type Play, refusalOf } from '../outlook.ts';
import { actionIn } from './moves.ts';

/** Its path is `pay/VERB.WORD/SOURCE/…`. */
export function decidePayment(desk: WillDesk, path: Path): Decided {
  const action = path[0] === 'pay' ? paidAction(path) : undefined;
  return action && !refusalOf(desk, action) ? { action, next: [] } : undefined;
}

export function payable(desk: WillDesk): Choice[] {
  if (desk.view.players[sidesOf(desk)[0]].sources.length < 2) return [];
  const under = (verb: string, choices: Choice[]): Choice[] =>
    choices.map((each) => ({ ...each, value: `${verb}.${each.value}` }));
  const judgment = can(desk, 'judgment') && judgmentChoice(desk);
  return [...under('play', playChoices(desk)), ...under('use', abilityChoices(desk)), ...(judgment ? [judgment] : [])];
}

export function paymentPanel(desk: WillDesk, path: Path): Panel {
  const { words } = desk;
  const choices = payable(desk);
  const chosen = choices.find(({ value }) => value === path[1]);
  const action = paidAction(path);
  const refusal = action && refusalOf(desk, action);
  const sources = sourceChoices(desk);
  return {
    lines: [
      ...(refusal ? [explain(desk, refusal)] : []),
      chosen ? words.markup('will-pay-with', { what: chosen.label }) : words.markup('will-pay-for'),
    ],
    picture: picture(desk),
    rows: [
      chosen
        ? {
            path: ['pay', chosen.value],
            placeholder: words.text('will-pay-with.menu'),
            options: sources,
            most: sources.length,
          }
        : { path: ['pay'], placeholder: words.text('will-pay-for.menu'), options: choices },
    ],
    footer: [backButton(desk)],
  };
}

/** The rules never list these, since costs pay themselves. */
export function willAbilities(desk: WillDesk): ActionOf<'activate'>[] {
  const { view, seat } = desk;
  return view.field
    .filter((card) => card.seat === seat)
    .flatMap((card) =>
      abilitiesOf(faceOf(view, card)).flatMap((ability, index): ActionOf<'activate'>[] =>
        isWillAbility(ability) ? [{ type: 'activate', card: card.id, ability: index }] : [],
      ),
    )
    .filter((action) => !refusalOf(desk, action));
}

export function producePanel(desk: WillDesk): Panel {
  const { words } = desk;
  return {
    lines: [words.markup('will-produce')],
    picture: picture(desk),
    rows: [
      {
        path: ['use'],
        placeholder: words.text('will-produce.menu'),
        options: abilityChoices(desk, willAbilities(desk)),
      },
    ],
    footer: [backButton(desk)],
  };
}

function paidAction([, what = '', ...sources]: Path): Play | undefined {
  const action = sources.length > 0 ? actionIn(what.split('.')) : undefined;
  const isPaidFor = action?.type === 'play' || action?.type === 'activate' || action?.type === 'judgment';
  return isPaidFor ? { ...action, with: sources.map(idIn) } : undefined;
}

function sourceChoices(desk: WillDesk): Choice[] {
  const { view, words } = desk;
  const { sources, energize } = view.players[sidesOf(desk)[0]];
  return sources.map((id) => {
    const card = fieldCard(view, id);
    const signs = card
      ? yieldOf(faceOf(view, card))
          .map((letter) => `{${letter}}`)
          .join('')
      : willSigns(energize);
    return {
      value: String(id),
      label: `${withEmoji(signs)} ${card ? pieceName(desk, card) : words.text('will-energize')}`,
    };
  });
}
