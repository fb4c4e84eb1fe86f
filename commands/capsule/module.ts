import { z } from 'zod';
import { capsuleContent } from '../../src/content/capsule.ts';
import { pick } from '../../src/engine/random.ts';
import { ATTACK_OPTIONS, type CapsuleMap, DEFAULT_TURN_LIMIT } from '../../src/games/capsule/content.ts';
import { capsule } from '../../src/games/capsule/game.ts';
import type { CapsuleTypes } from '../../src/games/capsule/types.ts';
import { dotted } from '../../src/text/markup.ts';
import type { GameModule } from '../match/game-module.ts';
import { explain } from './explain.ts';
import { inWords } from './in-words.ts';
import { picture } from './picture.ts';
import { rules } from './rules.ts';
import { decideSetUp, setUpPanel } from './set-up-panel.ts';
import { shortcuts } from './shortcuts.ts';
import { tell } from './tell.ts';
import { decideTurn, turnPanel } from './turn-panel.ts';

const optionsSchema = z.object({
  map: z.string().optional(),
  attacks: z.enum(ATTACK_OPTIONS).default('once'),
  turns: z.int().default(DEFAULT_TURN_LIMIT),
});

export const capsuleModule: GameModule<CapsuleTypes> = {
  game: capsule,
  rules,

  options: [
    {
      name: 'map',
      text: 'option-capsule-map',
      type: 'text',
      choices: capsuleContent().maps.map(({ id, names }) => ({ value: id, label: (words) => words.name(names) })),
    },
    {
      name: 'attacks',
      text: 'option-capsule-attacks',
      type: 'text',
      choices: ATTACK_OPTIONS.map((value) => ({ value, label: (words) => words.text(`capsule-attacks-${value}`) })),
    },
    { name: 'turns', text: 'option-capsule-turns', type: 'integer', min: 2, max: 200 },
  ],
  terms(options, words) {
    const { map, attacks, turns } = optionsSchema.parse(options);
    const names = mapWithId(map)?.names;
    return [
      names ? words.name(names) : words.text('capsule-random-map'),
      words.text(`capsule-attacks-${attacks}`),
      words.text('capsule-turn-limit', { turns }),
    ];
  },
  makeSetup(options, random) {
    const { map, attacks, turns } = optionsSchema.parse(options);
    const { maps, monsters } = capsuleContent();
    return { map: mapWithId(map) ?? pick(random, maps), monsters, attacks, turnLimit: turns };
  },

  call: ({ view, words }, players) =>
    words.markup(`capsule-call-${view.phase === 'setup' ? 'set-up' : 'turn'}`, { players }),
  progress: ({ view, words }) =>
    dotted([
      words.name(view.map.names),
      words.text(view.turn > 0 ? 'capsule-progress' : 'capsule-progress-set-up', {
        turn: view.turn,
        limit: view.turnLimit,
      }),
    ]),
  picture,
  inWords,
  tell,
  explain,

  decide: (desk, path) => decideSetUp(desk, path) ?? decideTurn(desk, path),
  panel: (desk, path) => (desk.view.phase === 'setup' ? setUpPanel(desk, path) : turnPanel(desk, path)),
  shortcuts,
};

function mapWithId(id: string | undefined): CapsuleMap | undefined {
  return capsuleContent().maps.find((map) => map.id === id);
}
