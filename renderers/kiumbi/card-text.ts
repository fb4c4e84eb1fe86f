/** Cards have no stored text. This words them from their data, for pictures and for menus alike. */

import {
  type Artifact,
  FIELD_PORTALS,
  type Gift,
  isFieldPortal,
  type PortalCard,
} from '../../src/games/kiumbi/content.ts';
import type { Effect, EffectTarget } from '../../src/games/kiumbi/effects.ts';
import { isChosen } from '../../src/games/kiumbi/effects.ts';
import { type Card, cardOf, type Pool } from '../../src/games/kiumbi/pool.ts';
import { attackOf, lifeOf } from '../../src/games/kiumbi/units.ts';
import type { Change, Condition, Unit } from '../../src/games/kiumbi/view.ts';
import { signed } from '../../src/text/signed.ts';
import type { Words } from '../../src/text/words.ts';

/** What it does, in whole sentences. */
export function cardText(card: Card, words: Words): string {
  if (card.type === 'spell') return sentence(effectsText(card.effects, words));
  if (card.type === 'portal') return portalCardText(card, words);
  return giftText({ traits: card.traits, power: card.power }, words) || sentence(words.text('kiumbi-text-plain'));
}

/** "2 mana · 1/3" for a kiumbi, "3 mana" for a spell, and its kind for a portal card. */
export function cardFigures(card: Card, words: Words): string {
  if (card.type === 'portal') return kindText(card, words);
  const cost = words.text('kiumbi-text-mana', { cost: card.cost });
  return card.type === 'kiumbi' ? `${cost} · ${card.life}/${card.attack}` : cost;
}

export function kindText(card: Card, words: Words): string {
  return words.text(`kiumbi-text-kind-${card.type === 'portal' ? `portal-${card.kind}` : card.type}`);
}

/** What a skill gives. */
export function giftText({ life = 0, attack = 0, traits = [], power }: Gift, words: Words): string {
  return [
    changeText({ life, attack }, words),
    ...traits.map((trait) => words.text(`kiumbi-text-trait-${trait}.does`)),
    power ? words.text(`kiumbi-text-when-${power.when}`, { effects: effectsText(power.effects, words) }) : '',
  ]
    .filter((text) => text !== '')
    .map(sentence)
    .join(' ');
}

export function artifactText({ extraCards }: Artifact, words: Words): string {
  return sentence(words.text('kiumbi-text-artifact', { count: extraCards }));
}

/** A clause, such as "the enemy casts a spell". */
export function conditionText(condition: Condition, words: Words): string {
  return words.text(`kiumbi-text-if-${condition}`);
}

/** `property` is that of a known portal: one of the field's own, or a card's id. */
export function portalName(pool: Pool, property: string, words: Words): string {
  return isFieldPortal(property) ? words.text(`kiumbi-text-${property}`) : words.name(cardOf(pool, property).names);
}

export function portalText(pool: Pool, property: string, words: Words): string {
  if (!isFieldPortal(property)) return cardText(cardOf(pool, property), words);
  return auraText({ life: 0, attack: FIELD_PORTALS[property] }, words);
}

/** "1/3, asleep": its present life and attack, and whatever else bears on it. */
export function unitText(unit: Unit, words: Words): string {
  const { lulled, imprisoned, resting, heal } = unit;
  const change = changeText(unit.boost, words);
  return [
    `${lifeOf(unit)}/${attackOf(unit)}`,
    ...unit.traits.filter((trait) => trait !== 'awake').map((trait) => words.text(`kiumbi-text-trait-${trait}`)),
    lulled > 0 ? words.text('kiumbi-text-lulled', { rounds: lulled }) : resting && words.text('kiumbi-text-asleep'),
    imprisoned > 0 && words.text('kiumbi-text-imprisoned', { rounds: imprisoned }),
    change && words.text('kiumbi-text-boosted', { change }),
    heal > 0 && words.text('kiumbi-text-healing', { amount: heal }),
  ]
    .filter(Boolean)
    .join(', ');
}

/** "+1 life and −2 attack"; empty if nothing changes. */
export function changeText(change: Change, words: Words): string {
  const changed = (['life', 'attack'] as const).filter((figure) => change[figure] !== 0);
  return words.list(changed.map((figure) => words.text(`kiumbi-text-${figure}`, { change: signed(change[figure]) })));
}

function portalCardText(card: PortalCard, words: Words): string {
  if (card.kind === 'aura') return auraText({ life: card.life ?? 0, attack: card.attack ?? 0 }, words);
  return sentence(words.text(`kiumbi-text-portal-${card.kind}`, { effects: effectsText(card.effects, words, true) }));
}

function auraText(figures: Change, words: Words): string {
  const change = changeText(figures, words);
  return sentence(words.text(change ? 'kiumbi-text-portal-aura' : 'kiumbi-text-portal-idle', { change }));
}

/** Effects in a row on one target share their subject. A portal's are told from the kiumbi on it, whoever's that is. */
function effectsText(effects: readonly Effect[], words: Words, ofPortal = false): string {
  const clauses: { to: EffectTarget; does: string[] }[] = [];
  for (const { do: verb, amount = 0, to } of effects) {
    const does = words.text(`kiumbi-text-do-${verb}${verb === 'heal' && to.endsWith('-hero') ? '.hero' : ''}`, {
      amount,
    });
    const last = clauses.at(-1);
    if (last?.to === to) last.does.push(does);
    else clauses.push({ to, does: [does] });
  }
  const texts = clauses.map(({ to, does }) => {
    const subject = words.text(`kiumbi-text-to-${to}${ofPortal && !isChosen(to) ? '.portal' : ''}`);
    return words.text('kiumbi-text-sentence', { subject, does: words.list(does) });
  });
  return texts.join(words.language === 'fr' ? '\u00a0; ' : '; ');
}

function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
