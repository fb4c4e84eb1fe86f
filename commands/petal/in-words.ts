/** All that the picture shows, as text. Like the picture it holds no secret, since exports carry it. */
import { standingOf } from '../../renderers/petal/alt-text.ts';
import { sceneOf, statusOf } from '../../renderers/petal/scene.ts';
import { SIDES, type Side } from '../../src/games/petal/board.ts';
import { diceLostToInjury, poolOf } from '../../src/games/petal/forecast.ts';
import { GAUGE_BOXES } from '../../src/games/petal/gauge.ts';
import { markersOf, nextMarker, segmentAt } from '../../src/games/petal/ribbon.ts';
import { dotted, literal, type Markup, md } from '../../src/text/markup.ts';
import { amountText, partiesAt, passiveText, powerText, servantText, specialText } from './describe.ts';
import { type DuelStage, labelOf, who } from './desk.ts';
import { rollText } from './roll-text.ts';

export function inWords(stage: DuelStage): Markup[] {
  const { view, words, result } = stage;
  const { servant, duel } = view.terms;
  const scene = sceneOf(view, words, result);
  const bystanders = words.list(view.bystanders.map(({ name }) => name));
  return [
    md`**${statusOf(scene, scene.spoken)}**`,
    ...SIDES.flatMap((side) => [
      md`${who(stage, side)} · ${words.name(view.fighters[side].weapon.names)}`,
      ...[standingOf(scene, side), ...armsOf(stage, side)].map((line) => md`- ${line}`),
    ]),
    md`**${words.name(servant.names)}** · ${servantText(servant, labelOf(stage, 'challenger'), words)}`,
    md`- ${words.text('petal-words-markers', { segments: markersOf(duel).join(', ') })}`,
    ...(result ? [] : [md`- ${nextMarkerText(stage)}`]),
    ...(bystanders ? [words.markup('petal-words-bystanders', { names: bystanders })] : []),
    ...(view.lastRoll ? [md`-# ${who(stage, view.lastRoll.side)} ${rollText(stage, view.lastRoll)}`] : []),
  ];
}

/** Both gauges and places on the ribbon, for the top of a panel. */
export function standingLine(stage: DuelStage): Markup {
  const { view, words } = stage;
  const briefs = SIDES.map((side) => {
    const { boxes, spent } = view.fighters[side];
    return words.text('petal-brief', {
      name: labelOf(stage, side),
      boxes,
      most: GAUGE_BOXES,
      segment: segmentAt(spent),
    });
  });
  return md`-# ${literal(dotted(briefs))}\n-# ${nextMarkerText(stage)}`;
}

function nextMarkerText({ view, words }: DuelStage): string {
  return words.text('petal-next-marker', { segment: segmentAt(nextMarker(view)) });
}

function armsOf(stage: DuelStage, side: Side): string[] {
  const { view, words } = stage;
  const fighter = view.fighters[side];
  const { weapon, dice, revealed } = fighter;
  const parties = partiesAt(stage, side);
  const lasting = fighter.lastingDice - diceLostToInjury(fighter);
  const skills = { attack: weapon.attack, defence: weapon.defence, special: weapon.special.skill };
  const pools = (['attack', 'defence', 'special'] as const).map(
    (skill) => `${words.name(skills[skill])} ${words.text('petal-board-pool', { count: poolOf(fighter, skill) })}`,
  );
  return [
    dotted([
      ...pools,
      dice !== 0 && `(${amountText('dice', dice, words)})`,
      lasting !== 0 && `(${amountText('lastingDice', lasting, words)})`,
    ]),
    specialText(parties, weapon.special),
    passiveText(parties, weapon),
    ...(revealed ? [dotted([words.name(revealed.names), powerText(parties, revealed)])] : []),
  ];
}
