/** The field in words: all of it for `/board`, and as much as fits for the picture's alt text. */

import { awaitedSide } from '../../src/games/kiumbi/judge.ts';
import { SIDES, type Side } from '../../src/games/kiumbi/places.ts';
import { factionOf, namesOf } from '../../src/games/kiumbi/pool.ts';
import type { Attack } from '../../src/games/kiumbi/view.ts';
import { altFrom } from '../kit/alt.ts';
import { spokenName } from '../kit/names.ts';
import { verdictOf } from '../kit/verdict.ts';
import { conditionText, portalName, unitText } from './card-text.ts';
import { type FieldOptions, type Scene, sceneOf, stageText } from './scene.ts';

/** Plain text, a line for each part. */
export function fieldInWords(options: FieldOptions): string[] {
  const scene = sceneOf(options, spokenName);
  const sides = SIDES.flatMap((side) => [sideLine(scene, side), countsLine(scene, side), ...portalLines(scene, side)]);
  return [heading(scene), ...sides, ...fightLines(scene), ...secretLines(scene)];
}

export function altText(options: FieldOptions): string {
  const scene = sceneOf(options, spokenName);
  return altFrom([heading(scene), ...SIDES.map((side) => sideLine(scene, side))].join(' '), [
    ...fightLines(scene),
    ...secretLines(scene),
    ...SIDES.flatMap((side) => portalLines(scene, side)),
    ...SIDES.map((side) => countsLine(scene, side)),
  ]);
}

function nameOf({ view, words }: Scene, card: string): string {
  return words.name(namesOf(view.pool, card));
}

function heading(scene: Scene): string {
  const { view, words, names } = scene;
  const stage = words.text('kiumbi-board-alt-stage', { stage: stageText(scene) });
  const result = verdictOf(scene, 'kiumbi');
  if (result) return `${stage} ${result.outcome}. ${result.reason}.`;
  if (view.phase === 'opening') return `${stage} ${words.text('kiumbi-board-starts', { name: names[view.attacker] })}.`;
  return `${stage} ${words.text(`kiumbi-board-alt-${view.phase}`, { name: names[awaitedSide(view)] })}`;
}

function sideLine(scene: Scene, side: Side): string {
  const { view, words, names } = scene;
  const { faction, life, mana, field } = view.heroes[side];
  const hero = words.text('kiumbi-board-alt-hero', {
    name: names[side],
    faction: words.name(factionOf(view.pool, faction).names),
    life,
    mana,
  });
  const kiumbi = field.flatMap((unit, index) => {
    if (!unit) return [];
    const values = { card: nameOf(scene, unit.card), slot: index + 1, state: unitText(unit, words) };
    return [words.text('kiumbi-board-alt-unit', values)];
  });
  const id = kiumbi.length > 0 ? 'kiumbi-board-alt-field' : 'kiumbi-board-alt-no-kiumbi';
  return `${hero} ${words.text(id, { kiumbi: kiumbi.join('; ') })}`;
}

function countsLine({ view, words, names }: Scene, side: Side): string {
  const { counts, graveyard } = view.heroes[side];
  return words.text('kiumbi-board-alt-counts', { name: names[side], graveyard, ...counts });
}

function portalLines({ view, words, names }: Scene, side: Side): string[] {
  const portals = view.heroes[side].portals.flatMap(({ property, coveredBy }, index) => {
    if (property) return [`${index + 1}, ${portalName(view.pool, property, words)}`];
    return coveredBy ? [`${index + 1}, ${words.text('kiumbi-board-alt-covered', { name: names[coveredBy] })}`] : [];
  });
  return portals.length > 0
    ? [words.text('kiumbi-board-alt-portals', { name: names[side], portals: portals.join('; ') })]
    : [];
}

function fightLines(scene: Scene): string[] {
  const { words, names, arrows, fallen } = scene;
  const attackText = ({ slot, blockers, damage = 0 }: Attack & { damage?: number }): string => {
    const id = damage > 0 ? 'struck' : blockers.length > 0 ? 'blocked' : 'attack';
    return words.text(`kiumbi-board-alt-${id}`, { slot, damage, blockers: words.list(blockers.map(String)) });
  };
  const attacks = arrows.attacks.map(attackText).join('; ');
  const id = arrows.pastRound ? 'kiumbi-board-alt-last-fight' : 'kiumbi-board-alt-attacks';
  const cards = words.list(fallen.map(({ card, side }) => `${nameOf(scene, card)} (${names[side]})`));
  return [
    ...(attacks ? [words.text(id, { name: names[arrows.attacker], round: arrows.pastRound ?? 0, attacks })] : []),
    ...(cards ? [words.text('kiumbi-board-alt-fallen', { cards })] : []),
  ];
}

function secretLines(scene: Scene): string[] {
  const { view, words } = scene;
  if (!view.own) return [];
  const listed = (id: string, cards: readonly string[]): string[] =>
    cards.length > 0 ? [words.text(id, { cards: words.list(cards.map((card) => nameOf(scene, card))) })] : [];
  return [
    ...listed('kiumbi-board-alt-hand', view.own.hand),
    ...listed('kiumbi-board-alt-portal-cards', view.own.portalCards),
    ...view.own.pendants.map(({ condition, card }) =>
      words.text('kiumbi-board-alt-pendant', {
        card: card ? nameOf(scene, card) : words.text('kiumbi-board-empty'),
        condition: conditionText(condition, words),
      }),
    ),
  ];
}
