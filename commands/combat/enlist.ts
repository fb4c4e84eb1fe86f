/** Starts a fight with some characters, or brings them into the one that is going on. */
import { type Campaign, memberOf } from '../../src/campaign/campaign.ts';
import type { Character } from '../../src/campaign/characters.ts';
import { GM_SEAT, type Seat } from '../../src/engine/game.ts';
import type { Entrant, Order, Side } from '../../src/games/systotem/combat/actions.ts';
import { combat } from '../../src/games/systotem/combat/game.ts';
import { whyNotJoin } from '../../src/games/systotem/combat/joining.ts';
import { refusal } from '../../src/games/systotem/combat/refusals.ts';
import { Match } from '../../src/table/match.ts';
import type { Player } from '../../src/table/schemas.ts';
import { rulebookOf } from '../campaign/access.ts';
import { requireOutOfFight } from '../campaign/characters.ts';
import type { Context } from '../kit/context.ts';
import type { Reply } from '../kit/message.ts';
import { requireRoom } from '../match/challenge.ts';
import { act, panelOf } from '../match/panel.ts';
import type { PlayerSitting } from '../match/sitting.ts';
import { requireNo } from './explain.ts';
import { copySheetsBack } from './sheets.ts';
import { requireFight } from './sitting.ts';

export interface Recruit {
  character: Character;
  side: Side;
}

export function usualSide({ sheet }: Character): Side {
  return sheet.npc ? 'foes' : 'party';
}

export async function startFight(
  context: Context,
  campaign: Campaign,
  recruits: Recruit[],
  order: Order,
): Promise<Reply> {
  await requireRoom(context);
  const fighters = entrantsOf(context, recruits);
  requireNo(whyNotJoin(fighters), context.words);
  const table = await context.table();
  const id = table.nextNumber('match');
  const match = await Match.start(table, {
    ...{ id, game: combat, options: { order }, language: campaign.language, campaignId: campaign.id },
    players: { ...playersOf(campaign, recruits, context.user), [GM_SEAT]: context.user },
    seed: context.seeds(`match/${table.idOf(id)}`),
    makeSetup: () => ({ rulebook: rulebookOf(campaign), order, fighters }),
  });
  await copySheetsBack(context, table, match);
  return { to: 'panel', message: panelOf(await requireFight(context), {}) };
}

/** The sitting is the GM's. Once the rules have taken them in, `copySheetsBack` locks their sheets. */
export async function addFighters(sitting: PlayerSitting, campaign: Campaign, recruits: Recruit[]): Promise<Reply> {
  const { context, match, words } = sitting;
  const present = recruits.find(({ character }) => match.seats.includes(String(character.id)));
  requireNo(present && refusal('already-fighting', { name: present.character.sheet.name }), words);
  const action = { type: 'add', fighters: entrantsOf(context, recruits) };
  // A newcomer may be awaited at once, so its seat comes first.
  const players = playersOf(campaign, recruits, match.place(GM_SEAT).player);
  for (const [seat, player] of Object.entries(players)) await match.giveSeat(seat, player);
  return { to: 'panel', message: await act({ ...sitting, seats: match.seats }, { action, next: [] }) };
}

function entrantsOf(context: Context, recruits: readonly Recruit[]): Entrant[] {
  for (const { character } of recruits) requireOutOfFight(context, character);
  return recruits.map(({ character: { id, sheet }, side }) => ({ seat: String(id), side, sheet }));
}

function playersOf(campaign: Campaign, recruits: readonly Recruit[], gm: Player): Record<Seat, Player> {
  return Object.fromEntries(recruits.map(({ character: { id, ownerId } }) => [id, memberOf(campaign, ownerId) ?? gm]));
}
