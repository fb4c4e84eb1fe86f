import { petalModule } from '../../commands/petal/module.ts';
import { petalContent } from '../../src/content/petal.ts';
import { GM_SEAT, occupantOf } from '../../src/engine/game.ts';
import { pick } from '../../src/engine/random.ts';
import { FIGURES } from '../../src/games/petal/actions.ts';
import { bySide, DEEDS, SIDES } from '../../src/games/petal/board.ts';
import { SET_INTERACTIONS } from '../../src/games/petal/interactions.ts';
import { describeConformance } from '../conformance/suite.ts';

const { duellists, weapons, servants } = petalContent();
const GUESTS = ['guest-1', 'guest-2'];
const PLANS = [null, { kind: 'instinct' }, { kind: 'until', boxes: 10, steadfast: false }];
const LISTED = [...DEEDS, 'pass'];

describeConformance({
  module: petalModule,
  options: Array.from({ length: 12 }, (_, number) => ({
    duellist: duellists[Math.floor(number / 2)].id,
    servant: servants[number % 4].id,
    duel: (Math.floor(number / 3) % 4) + 1,
    attacks: number % 5 ? 'contested' : 'sure',
    'npc-challenges': number % 3 === 0,
    presided: number % 4 !== 0,
  })),
  makeSetup(options, random) {
    const setup = petalModule.makeSetup(options, random);
    return { ...setup, terms: { ...setup.terms, hasStoryteller: options.presided } };
  },
  seatsIn: ({ bystanders, terms }) => [
    ...SIDES,
    ...bystanders.map(({ seat }) => seat),
    ...(terms.hasStoryteller ? [GM_SEAT] : []),
  ],

  strayActions: ({ fighters }) => [
    // A wound that could kill is listed with its confirmation.
    ...LISTED.filter((type) => type !== 'wound' || SIDES.every((side) => fighters[side].wounds < 4)).map((type) => ({
      type,
    })),
    ...SET_INTERACTIONS.map((interaction) => ({ type: 'interact', interaction })),
  ],

  freeForm: {
    includes: ({ type, interaction }) =>
      !LISTED.includes(type) && !(type === 'interact' && interaction.kind !== 'told'),
    meddle(_state, random) {
      const [side, guest] = [pick(random, SIDES), pick(random, GUESTS)];
      const [seat, action] = pick(random, [
        [guest, { type: 'join', name: guest }],
        [guest, { type: 'queue', interaction: pick(random, SET_INTERACTIONS) }],
        [guest, { type: 'interact', interaction: { kind: 'told', cost: 1, text: 'I sing.' } }],
        [guest, { type: 'rest', resting: random.below(4) === 0 }],
        [side, { type: 'plan', plan: pick(random, PLANS) }],
        [GM_SEAT, { type: 'move-on' }],
        [GM_SEAT, { type: 'reveal', side }],
        [GM_SEAT, { type: 'adjust', change: { side, figure: pick(random, FIGURES), by: pick(random, [1, -1]) } }],
      ]);
      return random.below(2) ? { actor: occupantOf(seat), action } : undefined;
    },
  },
  isUntold: ({ type }) => type === 'planned' || type === 'queued',

  /** Other hidden powers, another amount of Luck, and other people's plans and queues. */
  changeSecrets(state, viewer, random) {
    if (viewer.kind === 'gm') return state;
    const secrets = bySide((side) => {
      const { luck, power, plan } = state.secrets[side];
      const isOwn = viewer.seat === side;
      return {
        luck: isOwn || !state.fighters[side].npc ? luck : random.below(6),
        power: power && pick(random, weapons).power,
        plan: isOwn || !plan ? plan : { kind: 'until', boxes: 15, steadfast: false },
      };
    });
    const queued = Object.entries(state.queued).map(([seat, interaction]) => [
      seat,
      seat === viewer.seat ? interaction : pick(random, SET_INTERACTIONS),
    ]);
    return { ...state, secrets, queued: Object.fromEntries(queued) };
  },
});
