import { duelPicture } from '../../renderers/petal/duel.ts';
import { GM_SEAT, type Refusal } from '../../src/engine/game.ts';
import { isSide } from '../../src/games/petal/board.ts';
import { petal } from '../../src/games/petal/game.ts';
import { lapOf, nextToAct } from '../../src/games/petal/ribbon.ts';
import type { PetalTypes } from '../../src/games/petal/types.ts';
import { dotted, type Markup, md } from '../../src/text/markup.ts';
import { campaignHere } from '../campaign/access.ts';
import type { GameModule, Panel, Path } from '../match/game-module.ts';
import { bystanderPanel, decideAtTheEdge } from './bystander-panel.ts';
import { acceptingChoices, prepare, usualOf } from './cast.ts';
import { type DuelDesk, type DuelStage, isStoryteller, who } from './desk.ts';
import { decideDeed, duellistPanel } from './duellist-panel.ts';
import { duellistCommand, pressEnrol } from './enrol.ts';
import { inWords } from './in-words.ts';
import { decideNarration } from './narration.ts';
import { OPTIONS, terms } from './options.ts';
import { decidePlan } from './plan-menu.ts';
import { rolls } from './roll-text.ts';
import { rules } from './rules.ts';
import { decideRuling } from './rulings.ts';
import { SERVANTS, WEAPONS } from './sections.ts';
import { makeSetup } from './set-up.ts';
import { shortcuts } from './shortcuts.ts';
import { concluded, storyCommand } from './story.ts';
import { decideAsStoryteller, storytellerPanel } from './storyteller-panel.ts';
import { tell } from './tell.ts';
import { trials } from './trials.ts';
import { suggest, vet } from './vet.ts';

/** Of the table's pace (P8). */
const WINDOW_SHARE = 1 / 4;

export const petalModule: GameModule<PetalTypes> = {
  game: petal,
  rules,
  sections: [WEAPONS, SERVANTS],

  options: OPTIONS,
  suggest,
  vet,
  terms,
  bringing: { option: 'duellist', choices: acceptingChoices },
  makeSetup,
  prepare,
  concluded,
  trials,

  guests: {
    async arrival(context) {
      const campaign = await campaignHere(context);
      return {
        type: 'join',
        name: ((campaign && usualOf(context, campaign, context.user.userId)) ?? context.user).name,
      };
    },
  },
  timer: ({ window }) =>
    window ? { key: String(window.opened), share: WINDOW_SHARE, action: { type: 'move-on' } } : undefined,

  call,
  progress: ({ view, words }) =>
    dotted([words.text('petal-duel', { duel: view.terms.duel }), words.text('petal-lap', { lap: lapOf(view) })]),
  picture: ({ view, words, result }) => duelPicture(view, words, result),
  inWords,
  tell,
  rolls,
  explain,

  decide: (desk, path, given) =>
    decideNarration(desk, path, given) ??
    decideDeed(desk, path, given) ??
    decidePlan(desk, path) ??
    decideAtTheEdge(desk, path, given) ??
    decideRuling(desk, path, given) ??
    decideAsStoryteller(desk, path, given),
  panel,
  shortcuts,
  extras: () => ({ commands: [duellistCommand, storyCommand], presses: [pressEnrol] }),
};

function call(stage: DuelStage, players: Markup): Markup {
  const { view, words } = stage;
  const line = view.window
    ? words.markup('petal-call-window', { players, count: view.window.segments })
    : words.markup('petal-call-turn', { players, name: who(stage, nextToAct(view)) });
  return view.questions.length > 0 ? md`${line} ${words.markup('petal-call-ruling')}` : line;
}

function panel(desk: DuelDesk, path: Path): Panel {
  // `/petal reveal` can come while she sits at her NPC's seat.
  if (desk.seat === GM_SEAT || (path[0] === 'reveal' && isStoryteller(desk))) return storytellerPanel(desk, path);
  return isSide(desk.seat) ? duellistPanel(desk, desk.seat, path) : bystanderPanel(desk);
}

function explain(desk: DuelDesk, { reason, details }: Refusal): Markup {
  const side = details.side?.toString();
  return desk.words.markup(`petal-refused-${reason}`, { ...details, ...(isSide(side) && { side: who(desk, side) }) });
}
