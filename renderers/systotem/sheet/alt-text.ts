import { CHARACTERISTIC_NAMES } from '../../../src/games/systotem/terms.ts';
import type { Words } from '../../../src/text/words.ts';
import { altFrom } from '../../kit/alt.ts';
import { spokenName } from '../../kit/names.ts';
import { listSentence, shareText } from '../sentences.ts';
import { type Card, counterFigure, type Figures, roleOf } from './card.ts';

/** Of the characters in a list, so that one list cannot crowd out the rest. */
const LONGEST_LIST = 140;

export function altText(card: Card): string {
  const { words, sheet, figures, skills } = card;
  const spoken = (name: string): string => spokenName(name, '?');
  const lists = {
    conditions: sheet.conditions.map(spoken),
    skills: skills.map(({ name, level }) => `${spoken(name)} ${level}`),
    weapons: sheet.weapons.map(
      ({ name, damage }) => `${spoken(name)} (${words.text('systotem-picture-damage', { damage })})`,
    ),
    specialities: sheet.specialities.map(spoken),
    counters: sheet.counters.map((counter) => `${spoken(counter.name)} ${counterFigure(counter)}`),
  };
  return altFrom(heading(card), [
    ...(figures ? [...totemsSentence(words, figures), figuresSentence(card, figures)] : []),
    ...Object.entries(lists).flatMap(([id, items]) => listSentence(words, id, items, LONGEST_LIST)),
  ]);
}

function heading({ words, sheet, player, mutation }: Card): string {
  const tags = [roleOf(sheet, words), player && spokenName(player, ''), mutation];
  if (!sheet.characteristics) tags.push(words.text('systotem-picture-speaker'));
  return words.text('systotem-picture-alt-sheet', {
    name: spokenName(sheet.name, words.text('systotem-picture-character')),
    tags: tags.filter(Boolean).join(', '),
  });
}

function totemsSentence(words: Words, { totems }: Figures): string[] {
  const items = totems.map(({ totem, rating, change }) => {
    const name = words.name(CHARACTERISTIC_NAMES[totem]);
    if (change === 0) return `${name} ${rating}`;
    return `${name} ${rating} (${words.text('systotem-picture-was', { rating: rating - change })})`;
  });
  return listSentence(words, 'totems', items);
}

function figuresSentence({ words, sheet }: Card, figures: Figures): string {
  const { life, wounds, spirit, initiative, passiveDefence } = figures;
  const parts = [
    shareText(words, 'systotem-life', life) + (wounds ? ` (${wounds})` : ''),
    ...(spirit.most > 0 ? [shareText(words, 'systotem-spirit', spirit)] : []),
    `${words.text('systotem-initiative')} ${initiative}`,
    `${words.text('systotem-passive-defence')} ${passiveDefence}`,
    `${words.text('systotem-armour')} ${sheet.armour}`,
  ];
  return `${parts.join(', ')}.`;
}
