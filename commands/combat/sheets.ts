/** A fight holds its characters' sheets. Their records are kept in step with it, so that they are always current. */
import { isDeepStrictEqual } from 'node:util';
import { charactersIn, saveCharacter } from '../../src/campaign/characters.ts';
import { GM_SEAT, occupantOf } from '../../src/engine/game.ts';
import type { CombatTypes } from '../../src/games/systotem/combat/types.ts';
import type { Match } from '../../src/table/match.ts';
import type { Table } from '../../src/table/table.ts';
import { requireCampaign } from '../campaign/access.ts';
import type { Context } from '../kit/context.ts';
import { knownAt } from './fight.ts';

/** Locks the characters who have come, frees those who have gone, and copies each sheet that has changed. */
export async function copySheetsBack(context: Context, table: Table, match: Match<CombatTypes>): Promise<void> {
  const { transaction } = context;
  const campaign = await requireCampaign(context, match.campaignId);
  const view = match.view(occupantOf(GM_SEAT));
  const seated = match.seats.filter((seat) => seat !== GM_SEAT).map((seat) => ({ id: Number(seat) }));

  for (const character of await charactersIn(transaction, seated)) {
    const seat = String(character.id);
    const fighter = knownAt(view, seat);
    const sheet = fighter?.secrets.sheet ?? character.sheet;
    const fightIn = fighter && !match.result ? table.channelId : undefined;
    const cameOrWent = fightIn !== character.fightIn;
    if (cameOrWent || !isDeepStrictEqual(sheet, character.sheet)) {
      saveCharacter(transaction, campaign, { ...character, sheet, fightIn });
    }
    // An earlier state has other seats, and may hold a sheet that has since been changed elsewhere.
    if (cameOrWent) match.forbidUndo();
    if (!fighter) match.vacate(seat);
  }
}
