/** A game or a fight, through nothing but what every match has. */
import { type Campaign, campaignAt, campaignWithId } from '../../../src/campaign/campaign.ts';
import { GM_SEAT, occupantOf, type Seat } from '../../../src/engine/game.ts';
import type { Table } from '../../../src/table/table.ts';
import { channelMention, type Markup, md } from '../../../src/text/markup.ts';
import { PACE_HOURS } from '../../../src/waiting/countdown.ts';
import type { Context } from '../../kit/context.ts';
import type { Message } from '../../kit/message.ts';
import { lackingPermissions } from '../../kit/permissions.ts';
import { newsSince, panelOf } from '../../match/panel.ts';
import { join, nameAt, type PlayerSitting, type Sitting, sittingAt, titleOf } from '../../match/sitting.ts';
import { timingOf } from '../options.ts';
import { type Awaitee, termsOfCampaign, type WaitKind } from '../pending.ts';

export const matchKind: WaitKind = async (context, table) => {
  const sitting = table.matchId === undefined ? undefined : await sittingAt(table, table.matchId);
  if (!sitting || sitting.match.result) return undefined;
  const { match, module } = sitting;
  const campaign = await campaignOf(table, match.campaignId);
  const shared = campaign && termsOfCampaign(campaign);
  const seated = match.usersAt(match.sides);
  const mayRule = (own: Seat[]): boolean => module.referee !== undefined || own.length === 0 || own.includes(GM_SEAT);
  const gmIds = shared?.gmIds.filter((userId) => mayRule(match.seatsOf(userId))) ?? [];
  const sideOf = (userId: string): Seat => match.seatsOf(userId).find((seat) => match.sides.includes(seat)) as Seat;
  const chosen = timingOf(match.options);

  return {
    ...{
      campaign,
      gmIds,
      label: { text: `${match.gameId}-${module.referee ? 'occasion' : 'title'}` },
      language: match.language,
    },
    paceHours: chosen.pace ?? shared?.paceHours ?? PACE_HOURS.usual,
    // A game keeps the choice that its players accepted, whatever the campaign's becomes.
    deadline: (module.referee ? shared?.deadline : chosen.deadline) ?? 'tell',
    playerIds: seated.filter((userId) => !module.referee || !gmIds.includes(userId)),
    // Where seats come and go, the rest can play on without one.
    whenAway: module.game.seats.length === 0 ? 'pass-in-company' : 'stop',
    awaited: () =>
      match.awaited
        .filter((seat) => !match.place(seat).computer)
        .map((seat) => awaiteeAt(context, sitting, seat, campaign)),
    forfeit: module.referee ? undefined : (userId, reason) => match.resign(sideOf(userId), reason),
    async handOver(fromId, to, characterId) {
      const maySit = module.referee || (match.seatsOf(to.userId).length === 0 && gmIds.includes(context.user.userId));
      const seats = match.seatsOf(fromId).filter((seat) => seat !== GM_SEAT && seat === String(characterId ?? seat));
      for (const seat of maySit ? seats : []) await match.giveSeat(seat, to);
    },
    async open() {
      const playing = await join(context, sitting);
      return playing && resume(playing);
    },
    async summary() {
      const where = channelMention(table.channelId);
      const names = context.words.list(match.awaited.map((seat) => nameAt(match, seat, context.words)));
      return md`♟️ ${where} ${titleOf(module, context.words)} · ⏳ ${names}`;
    },
  };
};

/** A player's panel, with what they missed on top. */
export async function resume(sitting: PlayerSitting, remarks: Markup[] = []): Promise<Message> {
  const { missingPermissions, words } = sitting.context;
  const missed = await newsSince(sitting, sitting.match.place(sitting.seat).unseenFrom);
  return panelOf(sitting, {
    news: [
      ...(missingPermissions.length > 0 ? [lackingPermissions(missingPermissions, words)] : []),
      ...remarks,
      ...(missed.length > 0 ? [md`**${words.text('play-missed')}**`, ...missed] : []),
    ],
  });
}

/** A game belongs to the campaign in whose channels it is played. */
function campaignOf({ transaction, channelId, within }: Table, id: number | undefined): Promise<Campaign | undefined> {
  return id === undefined ? campaignAt(transaction, [channelId, ...within]) : campaignWithId(transaction, id);
}

function awaiteeAt(context: Context, sitting: Sitting, seat: Seat, campaign: Campaign | undefined): Awaitee {
  const { table, match, module } = sitting;
  const { player } = match.place(seat);
  const character = module.referee && campaign?.roster.find(({ id }) => String(id) === seat);
  const action = match.harmlessFor(seat);
  const pass = async (): Promise<{ newRound: boolean }> => {
    const refusal = await match.act(occupantOf(seat), action);
    if (refusal) throw new Error(`The rules of ${match.gameId} refused their own harmless action: ${refusal.reason}`);
    const [entry] = await table.entries(match.lastEntry);
    await module.referee?.afterChange(context, table, match);
    return { newRound: entry?.kind === 'match' && entry.newRound === true };
  };
  const name = character?.name ?? player.name;
  const isGuest = !match.seatsOf(player.userId).some((own) => match.sides.includes(own));
  return {
    userId: player.userId,
    name,
    characterId: character?.id,
    isGuest,
    pass: action === undefined ? undefined : pass,
  };
}
