/** The pages of `/rules` for Capsule Monsters. */
import { capsuleContent } from '../../src/content/capsule.ts';
import { EFFECTS } from '../../src/games/capsule/content.ts';
import { squaresOf, TERRAINS } from '../../src/games/capsule/terrain.ts';
import { type Markup, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import type { Topic } from '../kit/topics.ts';
import { kindText, summaryText } from './describe.ts';

const PAGES: Record<string, Topic['more']> = {
  basics: undefined,
  'set-up': undefined,
  turn: undefined,
  patterns: undefined,
  abilities: (words) => EFFECTS.map((effect) => entry(words, `capsule-effect-${effect}`, 'rule')),
  terrain: (words) => TERRAINS.map((terrain) => entry(words, `capsule-terrain-${terrain}`, 'effect')),
  maps: mapLines,
  monsters: monsterLines,
};

export const rules: Topic[] = Object.entries(PAGES).map(([id, more]) => ({ id, text: `capsule-rules-${id}`, more }));

function entry(words: Words, id: string, attribute: string): Markup {
  return md`- **${words.text(id)}** · ${words.text(`${id}.${attribute}`)}`;
}

function mapLines(words: Words): Markup[] {
  return capsuleContent().maps.map((map) => {
    const terrains = TERRAINS.filter((terrain) => squaresOf(map, terrain).length > 0);
    return md`- **${words.name(map.names)}** · ${terrains.map((id) => words.text(`capsule-terrain-${id}`)).join(', ')}`;
  });
}

function monsterLines(words: Words): Markup[] {
  return capsuleContent().monsters.map(
    (monster) => md`**${words.name(monster.names)}** · ${kindText(monster, words)}\n-# ${summaryText(monster, words)}`,
  );
}
