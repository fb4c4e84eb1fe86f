import type { Card } from '../../../games/will/vocabulary/card.ts';

/** The rules compare races exactly, so every card gets the file's commonest spelling of each. */
export function raceSpeller(cards: readonly Card[]): (card: Card) => Card {
  const counts = new Map<string, number>();
  for (const race of cards.flatMap(({ races = [] }) => races)) counts.set(race, (counts.get(race) ?? 0) + 1);
  const rarestFirst = [...counts].sort(([, one], [, other]) => one - other);
  const spellings = new Map(rarestFirst.map(([race]) => [keyOf(race), race]));
  return (card) =>
    card.races ? { ...card, races: card.races.map((race) => spellings.get(keyOf(race)) ?? race) } : card;
}

function keyOf(race: string): string {
  return race.normalize('NFKC').toLowerCase().replace(/\.$/, '');
}
