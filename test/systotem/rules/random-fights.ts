/** Seeded fights between the ready-made sheets, and what the conformance of a combat is checked with. */
import { systotemContent } from '../../../src/content/systotem.ts';
import { occupantOf } from '../../../src/engine/game.ts';
import { pick, shuffled } from '../../../src/engine/random.ts';
import { combat } from '../../../src/games/systotem/combat/game.ts';
import { sheetFrom } from '../../../src/games/systotem/content.ts';
import { boxesOf, lifePerBoxOf } from '../../../src/games/systotem/figures.ts';
import { withGmModifier } from '../../../src/games/systotem/roll.ts';
import { STANCES } from '../../../src/games/systotem/sheet.ts';
import { CHARACTERISTICS } from '../../../src/games/systotem/terms.ts';
import { randomMatch, viaJson } from '../../conformance/walk.ts';
import { attack, CONCENTRATE, defend, HOLD, PASS, rulebookWith } from './fight.ts';

const randomStance = (random) =>
  Object.fromEntries(Object.entries(STANCES).map(([kind, choices]) => [kind, pick(random, choices)]));

/** Three against three, with any stances. */
export function randomSetup(dice, order, random) {
  const { characters, npcs } = systotemContent();
  const side = (name, templates, npc) =>
    shuffled(random, templates)
      .slice(0, 3)
      .map((template) => ({
        seat: template.id,
        side: name,
        sheet: { ...sheetFrom(template, 'en', npc), stance: randomStance(random), notes: `Notes on ${template.id}` },
      }));
  const fighters = [...side('party', characters, false), ...side('foes', npcs, true)];
  return viaJson({ rulebook: rulebookWith(dice), order, fighters });
}

/** Listed actions alone, unless `meddle` offers an actor and an action, which is dropped if it is refused. */
export function randomFight(setup, seed: string, meddle?) {
  return randomMatch(combat, setup, seed, meddle);
}

export function randomCorrection(state, random) {
  const change = pick(random, [
    { modifier: random.below(41) - 20 },
    { damage: random.below(30) },
    { target: pick(random, state.fighters).seat },
    { voided: random.below(2) === 0 },
  ]);
  return { type: 'correct', result: pick(random, state.results).number, ...change };
}

/** One time in three, a free-form action of the GM's or of a seat's. */
export function meddling(state, random) {
  if (random.below(3) > 0 || state.fighters.length === 0) return undefined;
  const [{ seat }, { seat: other }] = [pick(random, state.fighters), pick(random, state.fighters)];
  const newcomer = randomSetup('pool', 'turns', random).fighters[random.below(6)];
  const kind = pick(random, ['life', 'spirit', 'damage', 'armour', 'mutation', 'life-per-box']);
  const rulings = [
    { type: 'adjust', seat, figure: { kind }, change: { by: random.below(13) - 4 } },
    { type: pick(random, ['wake', 'wake', 'knock-out', 'skip', 'remove']), seat },
    { type: 'add', fighters: [newcomer] },
    { type: 'modify', seat, modifier: random.below(9) - 4 },
    { type: 'next' },
    ...(state.results.length > 0 ? [randomCorrection(state, random), randomCorrection(state, random)] : []),
  ];
  const moves = [
    { type: 'stance', stance: randomStance(random) },
    { type: 'standing', attack: pick(random, [null, { weapon: 'pistol', target: other }]) },
    { type: 'redeclare', deed: attack(other, 'club', { deliberate: true, spirit: random.below(2), text: 'Ha!' }) },
    { type: 'test', skill: 'Stealth', difficulty: 10, spirit: random.below(2) },
    { type: 'tell', text: 'A shout.' },
    { type: 'brace', spirit: random.below(3) },
    { type: 'plan', skill: 'Dodge' },
  ];
  return random.below(2) === 0
    ? { actor: { kind: 'gm' }, action: pick(random, rulings) }
    : { actor: occupantOf(seat), action: pick(random, moves) };
}

/** Ordinary moves that look plausible, whether or not they are legal. */
export function strayActions(state, random) {
  const seats = [...state.fighters.map(({ seat }) => seat), 'nobody'];
  return [
    ...seats.map((seat) => attack(seat, pick(random, ['kick', 'rifle', 'Baton', 'Claws', 'wand']))),
    ...[HOLD, PASS, CONCENTRATE, { type: 'resist', spend: true }, { type: 'resist', spend: false }],
    ...['passive', 'active'].flatMap((defence) => [defend(defence), defend(defence, true)]),
  ];
}

/** The same state, but for the NPCs' sheets and rolls, and for everyone else's notes and declarations. */
export function changeSecrets(state, viewer, random) {
  if (viewer.kind === 'gm') return state;
  const isHidden = ({ seat, npc }) => npc && seat !== viewer.seat;
  const fighters = state.fighters.map((fighter) => {
    if (fighter.seat === viewer.seat) return fighter;
    const declaration = fighter.declaration && { type: 'tell', text: `Plan ${random.below(1000)}` };
    const other = { ...fighter, declaration, sheet: { ...fighter.sheet, notes: `Secret ${random.below(1000)}` } };
    const busy = [...state.asked, ...state.agenda.map(({ strike }) => strike)].some(
      (each) => each?.seat === fighter.seat,
    );
    return fighter.sheet.npc ? otherNpc(other, busy, random) : other;
  });
  // The same total, from other dice and modifiers.
  const results = state.results.map((result) =>
    isHidden(result.who)
      ? { ...result, roll: { ...withGmModifier(result.roll, random.below(9)), total: result.roll.total } }
      : result,
  );
  return { ...state, fighters, results };
}

/** Its health in words stays, and so does whatever has it awaited or striking, since the table sees both. */
function otherNpc(fighter, busy: boolean, random) {
  const { sheet } = fighter;
  const lifePerBox = lifePerBoxOf(sheet) + 1 + random.below(5);
  const emptied = boxesOf(sheet).filter((life) => life === 0).length;
  const characteristics = Object.fromEntries(CHARACTERISTICS.map((totem) => [totem, 1 + random.below(6)]));
  return {
    ...fighter,
    damage: random.below(30),
    modifier: random.below(5),
    efforts: random.below(4),
    reactionsUsed: busy ? fighter.reactionsUsed : random.below(3),
    sheet: {
      ...sheet,
      characteristics: busy ? { ...characteristics, spider: sheet.characteristics.spider } : characteristics,
      skills: sheet.skills.map(({ name }) => ({ name, level: random.below(7) })),
      specialities: ['Lurking'],
      lifePerBox,
      lifeLost: sheet.lifeLost === 0 ? 0 : Math.max(1, emptied * lifePerBox),
      armour: random.below(4),
      stance: busy ? sheet.stance : randomStance(random),
      counters: [{ name: 'Shells', value: random.below(9) }],
    },
  };
}
