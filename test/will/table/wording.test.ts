import { describe, expect, it } from 'vitest';
import { facesOf } from '../../../renderers/will/card.ts';
import { paragraphsOf } from '../../../renderers/will/wording/card-text.ts';
import { willContent } from '../../../src/content/will.ts';
import { LANGUAGES } from '../../../src/engine/names.ts';
import { Stream } from '../../../src/engine/stream.ts';
import { CARD_EVENTS, PLAYER_EVENTS } from '../../../src/games/will/vocabulary/abilities.ts';
import { wordsIn } from '../../../src/text/words.ts';
import { card } from '../rules/position.ts';
import { randomSetup } from '../rules/random-cards.ts';

const textOf = (face, language = 'en') => paragraphsOf(face, wordsIn(language)).join('\n');
const chant = (...effects) => card('chant', 'chant', { effects });
const having = (ability) => card('unit', 'resonator', { abilities: [ability] });

const RANDOM_CARDS = Array.from({ length: 10 }, (_, seed) => randomSetup(new Stream(`wording-${seed}`)))
  .flatMap(({ decks }) => Object.values(decks))
  .flatMap(({ ruler, main }) => [ruler, ...new Set(main)]);

describe('a card says what its data does', () => {
  it.each([
    [
      chant({ do: 'damage', to: { target: { type: ['resonator'], controller: 'opponent' } }, amount: 400 }),
      'Deal 400 damage to target resonator your opponent controls.',
      'Inflige 400 dégâts à un résonateur ciblé sous contrôle adverse.',
      'Haz 400 de daño a un resonador objetivo bajo control rival.',
      'Нанеси 400 урона целевому резонатору под контролем соперника.',
    ],
    [
      chant({ do: 'destroy', card: { target: { type: ['regalia'] }, count: 2, upTo: true } }),
      'Destroy up to 2 target regalia.',
      'Détruis 0 à 2 regalias ciblées.',
      'Destruye hasta 2 regalías objetivo.',
      'Уничтожь целевые регалии (до 2).',
    ],
    [
      chant({ do: 'move', card: { top: 5, of: 'opponent' }, to: 'graveyard' }),
      "Put the top 5 cards of your opponent's deck into the graveyard.",
      'Mets les 5 cartes du dessus du deck de ton adversaire au cimetière.',
      'Pon las 5 cartas superiores del mazo de tu rival en el cementerio.',
      'Положи 5 верхних карт колоды соперника на кладбище.',
    ],
    [
      chant({ do: 'gain-life', amount: { per: 'card', filter: { type: ['stone'], controller: 'you' }, times: 100 } }),
      'Gain N life. (N is 100 × the number of magic stones you control.)',
      'Gagne N PV. (N vaut 100 × le nombre des pierres magiques sous ton contrôle.)',
      'Gana N de vida. (N es 100 × el número de piedras mágicas bajo tu control.)',
      'Получи N жизни. (N — это 100 × число камней под твоим контролем.)',
    ],
    [
      having({ kind: 'discount', on: 'self', amount: 1, will: 'RR' }),
      'This card costs {R}{R} less.',
      'Cette carte coûte {R}{R} de moins.',
      'Esta carta cuesta {R}{R} menos.',
      'Эта карта стоит на {R}{R} меньше.',
    ],
  ])('in four languages: %#', (each, ...texts) => {
    expect(['en', 'fr', 'es', 'ru'].map((language) => textOf(each, language))).toEqual(texts);
  });

  it.each(LANGUAGES)('in %s, has other words for each occasion that can trigger it', (language) => {
    const texts = [...CARD_EVENTS, ...PLAYER_EVENTS].map((when) =>
      textOf(having({ kind: 'triggered', when, effects: [{ do: 'draw' }] }), language),
    );
    expect(new Set(texts).size).toBe(texts.length);
  });

  it.each(LANGUAGES)('in %s, whatever a pack has put together', (language) => {
    const texts = [...willContent().cards, ...RANDOM_CARDS].flatMap(facesOf).map((face) => textOf(face, language));
    const garbled = /undefined|NaN|\[object| {2}|\.\.| [.,]|\{(?![WRUGBMTVX]\}|\d+\}|Rest\})/;
    expect(texts.filter((text) => garbled.test(text))).toEqual([]);
    expect(new Set(texts).size).toBeGreaterThan(300);
  });
});

it('shows a printed text as it is, in every language', () => {
  const printed = card('real', 'chant', { manual: true, printed: 'First line.\n\nSecond line.' });
  expect(textOf(printed, 'ru')).toBe('First line.\nSecond line.');
});
