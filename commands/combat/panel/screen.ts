/** What the panels of a fight have in common. */
import { trackerPicture } from '../../../renderers/systotem/tracker.ts';
import { GM_SEAT } from '../../../src/engine/game.ts';
import type { CombatTypes } from '../../../src/games/systotem/combat/types.ts';
import { dotted, type Markup } from '../../../src/text/markup.ts';
import type { Given } from '../../kit/given.ts';
import type { Button, Choice } from '../../kit/message.ts';
import type { Decision, Panel, PanelButton, Path } from '../../match/game-module.ts';
import { stateText } from '../describe.ts';
import { type FightDesk, fightersIn } from '../fight.ts';
import { turnText } from '../in-words.ts';

export type FightDecision = Decision<CombatTypes>;

/** What the first step of a path leads to. It is given the rest. Where it has nothing to show, the first panel is. */
export interface Screen<Desk> {
  decide?(desk: Desk, rest: Path, given: Given): FightDecision | undefined;
  panel?(desk: Desk, rest: Path): Panel | undefined;
}

/** In a menu that can also be left empty. */
export const NONE = '-';
/** The last step of a form's path, once it has been filled in. */
export const FILLED = 'filled';
/** The last step of a path that was asked about first. */
export const SURE = 'sure';

/** Its label is the Fluent message `combat-button-NAME`. */
export function button({ words }: FightDesk, name: string, path: Path, style?: Button['style']): PanelButton {
  return { label: words.text(`combat-button-${name}`), path, style };
}

export function ticking(options: Choice[], value: string | undefined): Choice[] {
  return options.map((option) => ({ ...option, selected: option.value === value }));
}

/** A seat's first panel, with the tracker and the ways to the user's other seats. */
export function firstPanel(desk: FightDesk, lines: Markup[], rows: Panel['rows']): Panel {
  const { view, words, seat, seats } = desk;
  const others = fightersIn(view).filter((fighter) => fighter.seat !== seat && seats.includes(fighter.seat));
  const toGm = { label: words.text('combat-button-gm'), path: [], seat: GM_SEAT };
  return {
    lines,
    picture: trackerPicture(view, { words }),
    rows,
    otherSeats: others.map((fighter) => ({
      value: fighter.seat,
      label: `▸ ${fighter.name}`,
      description: dotted([turnText(desk, fighter), stateText(fighter, words)]),
    })),
    footer: seat !== GM_SEAT && seats.includes(GM_SEAT) ? [toGm] : [],
  };
}

export function innerPanel({ words }: FightDesk, lines: Markup[], rows: Panel['rows'], back: Path = []): Panel {
  return { lines, rows, footer: [{ label: words.text('button-back'), path: back }] };
}
