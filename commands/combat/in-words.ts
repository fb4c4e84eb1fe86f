/** All that the tracker shows, for `/board text:true`. */
import type { FighterView } from '../../src/games/systotem/combat/view.ts';
import { dotted, type Markup, md } from '../../src/text/markup.ts';
import { nameOf } from './crowds.ts';
import { figuresText, intentionLines, smallPrint, stateText } from './describe.ts';
import { type FightStage, fighterAt } from './fight.ts';

export function inWords(stage: FightStage): Markup[] {
  const { view, words } = stage;
  if (view.fighters.length === 0) return [words.markup('systotem-picture-nobody')];
  return [
    ...view.fighters.flatMap((fighter) => fighterLines(stage, fighter)),
    ...latestBlow(stage),
    ...intentionLines(stage),
  ];
}

export function fighterLines(stage: FightStage, fighter: FighterView): Markup[] {
  const { words } = stage;
  const { side, initiative, withPrevious, figures } = fighter;
  const summary = dotted([
    words.text(`systotem-picture-side-${side}`),
    initiative !== null && `${words.text('systotem-initiative')} ${initiative}`,
    withPrevious && words.text('systotem-picture-alt-tie'),
    turnText(stage, fighter),
    stateText(fighter, words),
  ]);
  return [md`- **${nameOf(fighter)}** · ${summary}`, ...smallPrint([figures && figuresText(figures, words)])];
}

export function turnText({ view, words }: FightStage, { awaited, status, turn }: FighterView): string | undefined {
  if (awaited) return words.text(`systotem-picture-asked-${awaited.kind}`);
  const hasTurn = status === 'fit' && (view.phase === 'declaring' || view.phase === 'acting');
  return hasTurn ? words.text(`systotem-state-${turn}`) : undefined;
}

function latestBlow({ view, words }: FightStage): Markup[] {
  if (!view.latestBlow) return [];
  const { attacker, target, outcome } = view.latestBlow;
  const names = [attacker, target].map((seat) =>
    nameOf(fighterAt(view, seat) ?? { name: words.text('combat-someone-gone') }),
  );
  const blow = `${names.join(' → ')} (${words.text(`systotem-picture-blow-${outcome}`)})`;
  return [md`${words.text('systotem-picture-blow')} · ${blow}`];
}
