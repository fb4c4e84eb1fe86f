/** Positions of our own cards, to be drawn. */
import { willContent } from '../../../src/content/will.ts';
import { position } from '../rules/position.ts';

const { cards } = willContent();
const ours = (...ids: string[]) => ids.map((id) => cards.find((each) => each.id === id));
const RESONATORS = cards.filter(({ type }) => type === 'resonator');
const [BRAKKA, NERISSE] = ours('forge-chief-brakka', 'tide-reader-nerisse');

/** South has attacked with seven cards in hand, and every third card of each field is rested. */
export function crowded(mine: number, theirs: number) {
  const field = (count: number, from: number) =>
    Array.from({ length: count }, (_, index) => ({
      card: RESONATORS[(from + index * 3) % RESONATORS.length],
      rested: index % 3 === 2,
    }));
  const match = position({
    south: { ruler: BRAKKA, will: 'RRRRRGGGWWWW', field: field(mine, 2), hand: RESONATORS.slice(8, 15) },
    north: { ruler: NERISSE, will: 'UUUUUUBBBB', field: field(theirs, 1) },
  });
  return match.attack(RESONATORS[2]);
}

/** In a battle, South's chant is answered, and South answers that. North is asked again. */
export function chaseOfThree() {
  const [ram, lancer, drums, dart, drake] = ours(
    'magma-ram',
    'ash-lancer',
    'horde-drums',
    'cinder-dart',
    'caldera-drake',
  );
  const [heron, siren, ebb, word, crab] = ours(
    'mist-heron',
    'undertow-siren',
    'ebb-away',
    'drowned-word',
    'rockpool-crab',
  );
  const stones = (id: string, count: number) => Array(count).fill(ours(id)[0]);
  return position({
    turn: 9,
    south: {
      ...{ ruler: BRAKKA, judged: true, life: 2900 },
      field: [...stones('ember-stone', 4), ram, lancer],
      hand: [drums, dart, drake],
    },
    north: {
      ...{ ruler: NERISSE, life: 1800 },
      field: [...stones('tide-stone', 5), { card: heron, rested: true }, siren],
      hand: [ebb, word, crab],
    },
  })
    .attack(ram)
    .play(drums)
    .play(ebb, ram)
    .play(dart, siren);
}
