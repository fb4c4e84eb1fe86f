/** Finds a random move in any game, by following the controls of its panel as a player would. */
import { isDeepStrictEqual } from 'node:util';
import { PANEL } from '../commands/controls.ts';
import type { Context } from '../commands/kit/context.ts';
import { Given } from '../commands/kit/given.ts';
import { Refused } from '../commands/kit/message.ts';
import type { Desk, MatchModule, Panel, Path } from '../commands/match/game-module.ts';
import { deskOf, join, type PlayerSitting, promptOf, type Sitting } from '../commands/match/sitting.ts';
import type { GameTypes } from '../src/engine/game.ts';
import { pick, type Random, shuffled } from '../src/engine/random.ts';
import { wordsIn } from '../src/text/words.ts';

const MOST_WALKS = 40;
const MOST_STEPS = 12;
/** One in so many drafts is taken up, when an action might be found instead. */
const DRAFT_ODDS = 8;

/** A button, or a menu with what was picked in it. */
export interface Press {
  id: string;
  values?: string[];
}

/** Without an action, it only changes the seat's draft. */
export interface Move extends Press {
  action?: unknown;
}

interface Step {
  path: Path;
  values?: string[];
}

export function seatOfUser(sitting: Sitting, userId: string): Promise<PlayerSitting | undefined> {
  const context = { user: { userId, name: '' }, words: wordsIn('en'), transaction: sitting.table.transaction };
  return join(context as Context, sitting);
}

/** It leaves out rulings and free text, unless the panel leads to nothing else. */
export function randomMove(sitting: PlayerSitting, random: Random): Move | undefined {
  const desk = deskOf(sitting);
  const spare: (Step & { action?: unknown })[] = [];
  const moveOf = ({ path, ...rest }: Step): Move => ({ id: PANEL.id(...promptOf(sitting), ...path), ...rest });
  for (let walks = 0; walks < MOST_WALKS; walks++) {
    const found = walk(sitting.module, desk, random);
    if (!found) continue;
    const isOrdinary = 'action' in found && desk.legal.some((action) => isDeepStrictEqual(action, found.action));
    if (isOrdinary || ('action' in found ? desk.draft !== undefined : random.below(DRAFT_ODDS) === 0))
      return moveOf(found);
    spare.push(found);
  }
  return spare.length > 0 ? moveOf(pick(random, spare)) : undefined;
}

function walk(module: MatchModule, desk: Desk<GameTypes>, random: Random): (Step & { action?: unknown }) | undefined {
  let step: Step = { path: [] };
  try {
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const path = [...step.path, ...(step.values ?? [])];
      const decision = module.decide(desk, path, new Given({}));
      if (decision && 'action' in decision) return { ...step, action: decision.action };
      if (decision) return 'draft' in decision ? step : undefined;
      const offered = stepsIn(module.panel(desk, path), random);
      if (offered.length === 0) break;
      step = pick(random, offered);
    }
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
  }
  return undefined;
}

function stepsIn({ rows, footer }: Panel, random: Random): Step[] {
  return [...rows, footer].flat().flatMap((control): Step[] => {
    if (!('path' in control)) return [];
    if (!('options' in control)) return control.disabled || control.seat ? [] : [{ path: control.path }];
    const picked = shuffled(random, control.options).slice(0, 1 + random.below(control.most || 1));
    return picked.length > 0 ? [{ path: control.path, values: picked.map(({ value }) => value) }] : [];
  });
}
