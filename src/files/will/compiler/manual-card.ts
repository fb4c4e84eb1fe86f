/**
 * A card whose text its player carries out. The rules keep its keywords, its costs and its plain will abilities, and
 * for each other ability whose cost or trigger is clear, a cue that stops the match for the player.
 */
import type { Ability } from '../../../games/will/vocabulary/abilities.ts';
import type { Card } from '../../../games/will/vocabulary/card.ts';
import type { Effect } from '../../../games/will/vocabulary/effects.ts';
import { partOf } from './compile.ts';
import { activation } from './grammar/costs.ts';
import { isUnknownKeyword } from './grammar/keywords.ts';
import { awakeningCost, judgmentCost, keywords } from './grammar/lines.ts';
import { trigger } from './grammar/triggers.ts';
import type { Lexicon } from './lexicon.ts';
import { openingOf } from './parsing.ts';
import { holds, type Part, withParts } from './parts.ts';
import { suits } from './suiting.ts';
import { linesOf, tokensOf } from './tokens.ts';

/** Unknown keywords that are known at least to say nothing about the lines below them. */
const SELF_CONTAINED = new Set(
  `tales,villains,mythic,will of hope,will of despair,mastery,tag,solarisation,mobilize,partner,incarnation,bloodlust,\
belligerence,untouchable,divinity,mana,force command,convoke,linkage,shift,stealth,evolution,stranger,bestow,fusion`
    .split(',')
    .map((name) => `[${name}]`),
);
const MOST_ABILITIES = 8;

export function manualCard(blank: Card, lexicon: Lexicon): Card {
  const lines = linesOf(blank.printed);
  const heading = lines.findIndex(governsWhatFollows);
  let card: Card = { ...blank, manual: true };
  for (const [index, text] of lines.entries()) {
    const part = heading < 0 || index < heading ? keptOf(text, lexicon) : rulerPartOf(text, lexicon);
    const fuller = part && suits(part, blank) ? withParts(card, [part]) : undefined;
    if (fuller && (fuller.abilities?.length ?? 0) <= MOST_ABILITIES) card = fuller;
  }
  return card.type === 'chant' ? { ...card, effects: [cueFor(blank.printed ?? '')] } : card;
}

/** Such as a keyword that grants "the following text" on some condition. */
function governsWhatFollows(text: string): boolean {
  const tokens = tokensOf(text).map((token) => token.toLowerCase());
  const [first = ''] = tokens;
  if (/^[-:;⇒]$/.test(tokens.at(-1) ?? '') || /following (?:text|abilities)[^)]*$/.test(text)) return true;
  const isHeading = /^\[(?:seal|null)\]$/.test(first) || (isUnknownKeyword(first) && !SELF_CONTAINED.has(first));
  return isHeading && !tokens.includes('-') && !tokens.includes('⇒') && !tokens.includes(':');
}

function keptOf(text: string, lexicon: Lexicon): Part | undefined {
  const whole = partOf(text, lexicon);
  if (whole && isKeptWhole(whole)) return whole;
  const listed = openingOf(keywords, text, lexicon);
  if (listed) return listed.rest[0]?.startsWith('[') ? listed.value : undefined;
  const awakening = openingOf(awakeningCost, text, lexicon)?.value;
  if (awakening) return { awakening };
  return rulerPartOf(text, lexicon) ?? cuesOf(text, lexicon);
}

/** Judgment always stays within reach. What is not understood of its cost or conditions is left to the player. */
function rulerPartOf(text: string, lexicon: Lexicon): Part | undefined {
  if (!/^\[(?:Judge?ment|J-Activate|Energize)\]/i.test(text)) return undefined;
  const { judgment, energize } = partOf(text, lexicon) ?? {};
  if (/^\[Energize\]/i.test(text)) return energize && { energize };
  return { judgment: judgment ?? { cost: openingOf(judgmentCost, text, lexicon)?.value ?? {} } };
}

function isKeptWhole({ effects, awakening, entersWith, playIf, abilities = [] }: Part): boolean {
  return !(effects ?? awakening ?? entersWith ?? playIf) && abilities.every(onlyProduces);
}

function onlyProduces(ability: Ability): boolean {
  return ability.kind === 'activated' && ability.effects.every((effect) => effect.do === 'produce');
}

function cuesOf(text: string, lexicon: Lexicon): Part | undefined {
  const effects = [{ ...cueFor(text), text }];
  const triggers = openingOf(trigger, text, lexicon)?.value.events;
  if (triggers) return { abilities: triggers.map((event) => ({ kind: 'triggered', ...event, effects })) };
  // A will ability does not use the chase, as a cue would.
  const activated = /produce/i.test(text) ? undefined : openingOf(activation, text, lexicon)?.value;
  const hasX = holds(activated, (key, value) => key === 'will' && String(value).includes('X'));
  return activated && !hasX ? { abilities: [{ kind: 'activated', ...activated, effects }] } : undefined;
}

function cueFor(text: string): Extract<Effect, { do: 'manual' }> {
  return /\btarget\b/i.test(text) ? { do: 'manual', aims: true } : { do: 'manual' };
}
