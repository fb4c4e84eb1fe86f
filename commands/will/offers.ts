/** The legal actions as choices in a menu. A choice's value is its action's word in a path. */
import { cueOf, fieldCard, figuresText, pieceName } from '../../renderers/will/labels.ts';
import { withEmoji } from '../../renderers/will/pips.ts';
import { abilityText } from '../../renderers/will/wording/card-text.ts';
import { costText } from '../../renderers/will/wording/changes.ts';
import type { ActionOf } from '../../src/games/will/actions.ts';
import { abilitiesOf } from '../../src/games/will/texts.ts';
import { cardOf, type FieldCard, faceOf } from '../../src/games/will/view.ts';
import { dotted } from '../../src/text/markup.ts';
import type { Choice } from '../kit/message.ts';
import { faceSummary, faceText, MANUAL_MARK, pieceChoice, pieceWithId, stateText } from './describe.ts';
import { listed, sidesOf, type WillDesk } from './desk.ts';
import { fightText } from './forecast.ts';

export function playChoices(desk: WillDesk): Choice[] {
  return listed(desk, 'play').flatMap(({ card }) => {
    const piece = pieceWithId(desk, card);
    return piece ? [pieceChoice(desk, piece)] : [];
  });
}

export function abilityChoices(desk: WillDesk, actions = listed(desk, 'activate')): Choice[] {
  const { view, words } = desk;
  return actions.flatMap(({ card, ability: index }) => {
    const piece = pieceWithId(desk, card);
    const face = piece && faceOf(view, piece);
    const ability = face && abilitiesOf(face)[index];
    if (!piece || !face || ability?.kind !== 'activated') return [];
    const isByHand = ability.effects.some((effect) => effect.do === 'manual');
    const isFree = Object.keys(ability.cost).length === 0;
    return {
      value: `${card}-${index}`,
      label: dotted([
        pieceName(desk, piece),
        !isFree && withEmoji(costText(ability.cost, words)),
        isByHand && MANUAL_MARK,
      ]),
      description: withEmoji(isByHand ? (cueOf(ability) ?? faceText(face, words)) : abilityText(ability, words)),
    };
  });
}

/** Attacks on the player come first. */
export function attackChoices(desk: WillDesk, attacks = listed(desk, 'attack')): Choice[] {
  const { view, words, names } = desk;
  const onUnit = ({ target }: ActionOf<'attack'>): number => Number(typeof target === 'number');
  return attacks
    .toSorted((a, b) => onUnit(a) - onUnit(b))
    .flatMap(({ attacker: id, target }) => {
      const [attacker, victim] = [fieldCard(view, id), fieldCard(view, target)];
      if (!attacker) return [];
      const life = typeof target === 'string' ? view.players[target].life : 0;
      return {
        value: `${id}-${target}`,
        label: `${unitLabel(desk, attacker)} → ${victim ? unitLabel(desk, victim) : names[target]}`,
        description: victim
          ? fightText(desk, attacker, victim)
          : words.text('will-forecast-life', { life, left: Math.max(0, life - Math.max(0, attacker.now.atk)) }),
      };
    });
}

export function blockChoices(desk: WillDesk): Choice[] {
  const attacker = fieldCard(desk.view, desk.view.battle?.attacker);
  return listed(desk, 'block').flatMap(({ blocker: id }) => {
    const blocker = fieldCard(desk.view, id);
    if (!blocker) return [];
    const description = dotted([attacker && fightText(desk, attacker, blocker), stateText(desk, blocker)]);
    return { value: String(id), label: unitLabel(desk, blocker), description };
  });
}

/** It is told whether or not it is legal now. */
export function judgmentChoice(desk: WillDesk): Choice | undefined {
  const { view, words } = desk;
  const ruler = view.field.find(({ zone, seat }) => zone === 'ruler' && seat === sidesOf(desk)[0]);
  const { judgment, jRuler } = ruler ? cardOf(view, ruler.card) : {};
  if (!judgment || !jRuler) return undefined;
  return {
    value: 'judgment',
    label: `${words.text('will-judgment')} ${withEmoji(costText(judgment.cost, words))}`,
    description: dotted([words.name(jRuler.names), faceSummary(jRuler, words)]),
  };
}

export function unitLabel(desk: WillDesk, card: FieldCard): string {
  return `${pieceName(desk, card)} ${figuresText(card)}`;
}
