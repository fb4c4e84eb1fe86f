import { scoreBoard } from '../../renderers/morra/score.ts';
import { FINGERS, type MorraTypes, morra } from '../../src/games/morra/game.ts';
import { literal } from '../../src/text/markup.ts';
import type { GameModule, Stage } from '../match/game-module.ts';

function score({ view, words }: Stage<MorraTypes>): string {
  return words.text('morra-score', view.points);
}

export const morraModule: GameModule<MorraTypes> = {
  game: morra,
  rules: [{ id: 'goal', text: 'morra-rules' }],
  options: [],
  terms: (_options, words) => [words.text('morra-terms')],
  makeSetup: () => null,

  call: ({ words }, players) => words.markup('morra-call', { players }),
  progress: score,
  picture: (stage) => scoreBoard(score(stage)),
  inWords: (stage) => [literal(score(stage))],
  tell: ({ words, names }, events) =>
    events.map((event) => words.markup(`morra-told-${event.type}`, { ...event, player: names[event.side] ?? '' })),
  explain: ({ words }) => words.markup('morra-wait'),

  decide: (_desk, [fingers]) => (fingers ? { action: Number(fingers), next: [] } : undefined),
  panel: ({ words, legal }) => ({
    lines: [words.markup(legal.length > 0 ? 'morra-ask' : 'morra-wait')],
    rows: [
      FINGERS.filter((count) => legal.includes(count)).map((count) => ({ label: `${count}`, path: [`${count}`] })),
    ],
    footer: [],
  }),
  shortcuts: [],
};
