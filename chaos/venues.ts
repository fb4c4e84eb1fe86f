/** How a match of each system is begun and ended. The games come from the bot's own list. */

import { combatModule } from '../commands/combat/module.ts';
import { SURE } from '../commands/combat/panel/screen.ts';
import { ACCEPT, PANEL, RESIGN } from '../commands/controls.ts';
import { GAMES } from '../commands/games.ts';
import type { Sitting } from '../commands/match/sitting.ts';
import { GM_SEAT } from '../src/engine/game.ts';
import type { Table } from '../src/table/table.ts';
import type { Players } from './players.ts';

export interface Venue {
  gameId: string;
  /** Whether its channel has a campaign, in which one can speak. */
  hasStory: boolean;
  /** Done once, before any fault. */
  prepare?(players: Players): Promise<void>;
  /** One try at the next step towards a match. */
  begin(players: Players, table: Table): Promise<void>;
  end(players: Players, sitting: Sitting): Promise<void>;
}

const FIGHTERS = ['Ash', 'Birch', 'Crow', 'Drake'];
const SHEETS = `Name,NPC,Eagle,Wolf,Turtle,Raven,Bear,Spider,Coyote,Owl,Brawl
Ash,no,3,2,1,2,1,2,1,3,2
Birch,no,2,1,3,1,2,2,2,1,2
Crow,yes,1,1,3,1,3,2,2,1,2
Drake,yes,2,2,2,1,2,2,2,1,1
`;

const fight: Venue = {
  gameId: combatModule.game.id,
  hasStory: true,
  async prepare(players) {
    const { ann, bob, gm, channel } = players;
    await players.runUntilHeard(gm, 'campaign create', { name: channel.name });
    for (const { name } of [ann, bob]) await players.runUntilHeard(gm, 'campaign invite', { who: `@${name}` });
    await players.runUntilHeard(gm, 'sheet import', { file: { name: 'sheets.csv', bytes: Buffer.from(SHEETS) } });
    await players.pressLabelled(gm, 'Save');
    await players.runUntilHeard(gm, 'sheet give', { name: 'Ash', to: `@${ann.name}` });
    await players.runUntilHeard(gm, 'sheet give', { name: 'Birch', to: `@${bob.name}` });
    await players.runUntilHeard(gm, 'scene open', { title: 'The ring' });
  },
  async begin(players) {
    for (const name of FIGHTERS) await players.run(players.gm, 'gm rest', { name, heal: true });
    await players.run(players.gm, 'combat start', { fighters: FIGHTERS.join(', ') });
  },
  async end(players, { match }) {
    const id = PANEL.id(match.id, GM_SEAT, match.place(GM_SEAT).prompt, 'end', SURE);
    await players.insist(players.gm, { id }, {});
  },
};

function game(gameId: string, againstComputer: boolean): Venue {
  return {
    gameId,
    hasStory: false,
    async begin(players, { challenges: [challenge] }) {
      if (challenge) await players.insist(players.bob, { id: ACCEPT.id(challenge.id) }, {});
      else await players.run(players.ann, `${gameId} start`, againstComputer ? { computer: 'easy' } : {});
    },
    async end(players, { match }) {
      const { ann } = players;
      const [seat = ''] = match.seatsOf(ann.id).filter((each) => match.sides.includes(each));
      await players.insist(ann, { id: RESIGN.id(match.id, seat, match.place(seat).prompt, 'sure') }, {});
    },
  };
}

export function venues({ againstComputer }: { againstComputer: boolean }): Venue[] {
  return [fight, ...GAMES.map((module) => game(module.game.id, againstComputer))];
}
