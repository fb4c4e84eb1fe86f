import type { FighterView } from '../../../src/games/systotem/combat/view.ts';
import { altFrom, fitsAlt, LONGEST_ALT } from '../../kit/alt.ts';
import { spokenName } from '../../kit/names.ts';
import { listSentence, shareText } from '../sentences.ts';
import { nameAt } from './blow.ts';
import { statesOf, talliesOf } from './marks.ts';
import { altName } from './names.ts';
import { initiativeShown, isOut, isTied, type Scene, titleOf } from './scene.ts';

const LONGEST_NAME = { whole: 36, brief: 18 };
const LONGEST_AWAITED = 200;

/** Each fighter is told of as fully as there is room for. */
export function altText(scene: Scene): string {
  const { view, words } = scene;
  const gist = gistOf(scene).join(' ');
  const orderWith = (tell: typeof briefly, longest?: number): string[] =>
    listSentence(
      words,
      'alt-order',
      view.fighters.map((fighter) => tell(scene, fighter)),
      longest,
    );
  const fitting = [orderWith(fully), orderWith(chiefly)].find((order) => fitsAlt([gist, ...order].join(' ')));
  return altFrom(gist, fitting ?? orderWith(briefly, LONGEST_ALT - gist.length - 1));
}

function gistOf(scene: Scene): string[] {
  const { view, words, isGms } = scene;
  const { title, detail } = titleOf(scene);
  const nameOf = (fighter: FighterView): string => altName(scene, fighter, LONGEST_NAME.whole);
  const headings = [
    isGms && words.text('systotem-picture-gm-only'),
    title,
    detail,
    view.fighters.length === 0 && words.text('systotem-picture-nobody'),
  ];
  const awaited = view.fighters.filter((fighter) => fighter.awaited).map(nameOf);
  const blow =
    view.latestBlow &&
    words.text('systotem-picture-alt-blow', {
      attacker: nameAt(scene, view.latestBlow.attacker, nameOf),
      target: nameAt(scene, view.latestBlow.target, nameOf),
      outcome: words.text(`systotem-picture-blow-${view.latestBlow.outcome}`),
    });
  return [
    ...headings.filter(Boolean).map((heading) => `${heading}.`),
    ...listSentence(words, 'alt-awaited', awaited, LONGEST_AWAITED),
    ...listSentence(words, 'blow', blow ? [blow] : []),
  ];
}

function fully(scene: Scene, fighter: FighterView): string {
  const { words } = scene;
  const tallies = talliesOf(scene, fighter);
  const initiative = initiativeShown(scene, fighter);
  return chiefly(scene, fighter, [
    ...tallies.map(({ label, value }) => `${label} ${value}`),
    ...fighter.conditions.map((name) => spokenName(name, '?')),
    ...(initiative === null ? [] : [`${words.text('systotem-initiative')} ${initiative}`]),
  ]);
}

function chiefly(scene: Scene, fighter: FighterView, further: readonly string[] = []): string {
  const { words } = scene;
  const facts = new Set([
    words.text(`systotem-picture-side-${fighter.side}`),
    healthText(scene, fighter),
    ...statesOf(scene, fighter).map(({ label }) => label),
    ...further,
    ...(isTied(scene, fighter) ? [words.text('systotem-picture-alt-tie')] : []),
  ]);
  return `${altName(scene, fighter, LONGEST_NAME.whole)} (${[...facts].join(', ')})`;
}

function briefly(scene: Scene, fighter: FighterView): string {
  const id = isOut(fighter) ? `systotem-state-${fighter.status}` : `systotem-health-${fighter.health}`;
  return `${altName(scene, fighter, LONGEST_NAME.brief)} (${scene.words.text(id)})`;
}

function healthText({ words }: Scene, { figures, health }: FighterView): string {
  if (!figures) return words.text(`systotem-health-${health}`);
  const left = figures.boxes.reduce((sum, life) => sum + life, 0);
  return shareText(words, 'systotem-life', { left, most: figures.lifePerBox * figures.boxes.length });
}
