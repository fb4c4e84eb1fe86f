/** What each deed costs, its chance and what it would do, as a duellist reads it before choosing. */
import { percent } from '../../renderers/petal/scene.ts';
import { type Deed, foeOf, type Side } from '../../src/games/petal/board.ts';
import { chanceOf, costOf, specialsLeft, testOf } from '../../src/games/petal/forecast.ts';
import { ATTACK_BOXES } from '../../src/games/petal/gauge.ts';
import { dotted, type Markup, md } from '../../src/text/markup.ts';
import { changeText, partiesAt, segmentsText, specialOutcomes } from './describe.ts';
import { type DuelDesk, labelOf } from './desk.ts';
import { deedName } from './roll-text.ts';
import { trueChanceOfCut } from './secrets.ts';

const SIGNS = { attack: '⚔️', special: '✨', cut: '✂️', tire: '🩸', wound: '🩸' };

export function offerLabel(desk: DuelDesk, side: Side, deed: Deed): string {
  const { view, words } = desk;
  const cost = words.text('petal-segments-short', { count: costOf(view.fighters[side], deed) });
  return dotted([deedName(desk, side, deed), cost, chanceText(desk, side, deed)]);
}

/** Tiring and wounding are rolled alike, and share a line. */
export function offerLine(desk: DuelDesk, side: Side, deed: Exclude<Deed, 'tire'>): Markup {
  const { view, words } = desk;
  const name = deed === 'wound' ? words.text('petal-deed-harm') : deedName(desk, side, deed);
  const cost = segmentsText(costOf(view.fighters[side], deed), words);
  const detail = dotted([testText(desk, side, deed), outcomeText(desk, side, deed)]);
  return md`${SIGNS[deed]} **${name}** · ${cost} · **${chanceText(desk, side, deed)}**\n-# ${detail}`;
}

/** The Storyteller knows how her NPC's cut will end. */
export function chanceKnown(desk: DuelDesk, side: Side, deed: Deed): number {
  return (deed === 'cut' ? trueChanceOfCut(desk, side) : undefined) ?? chanceOf(desk.view, side, deed);
}

function chanceText(desk: DuelDesk, side: Side, deed: Deed): string {
  return percent(chanceKnown(desk, side, deed), desk.words);
}

function testText({ view, words }: DuelDesk, side: Side, deed: Deed): string | undefined {
  const test = testOf(view, side, deed);
  if (test.kind === 'sure') return undefined;
  const { weapon } = view.fighters[side];
  const skill = deed === 'cut' ? '' : words.name(deed === 'special' ? weapon.special.skill : weapon.attack);
  const pool = `${skill} ${words.text('petal-board-pool', { count: test.pool })}`.trim();
  if (test.kind === 'fixed') return words.text('petal-test-fixed', { pool, count: test.needed });
  const defence = words.name(view.fighters[foeOf(side)].weapon.defence);
  const against = `${defence} ${words.text('petal-board-pool', { count: test.against })}`;
  return words.text('petal-test-contested', { pool, against });
}

function outcomeText(desk: DuelDesk, side: Side, deed: Exclude<Deed, 'tire'>): string {
  const { view, words } = desk;
  if (deed === 'attack') return changeText(labelOf(desk, foeOf(side)), 'boxes', ATTACK_BOXES, words);
  if (deed !== 'special') return words.text(`petal-outcome-${deed}`);
  const fighter = view.fighters[side];
  const left = specialsLeft(fighter);
  return dotted([
    specialOutcomes(partiesAt(desk, side), fighter.weapon.special),
    left < Infinity && words.text('petal-special-left', { count: left }),
  ]);
}
