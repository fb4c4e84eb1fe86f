/** The menus in which a GM ticks who fights on each side, for a new fight or for the one that is going on. */
import { z } from 'zod';
import type { Campaign } from '../../src/campaign/campaign.ts';
import { type Character, charactersIn } from '../../src/campaign/characters.ts';
import { isInCast, sceneAt } from '../../src/campaign/scenes.ts';
import { ORDERS, SIDES, type Side } from '../../src/games/systotem/combat/actions.ts';
import { healthOf } from '../../src/games/systotem/figures.ts';
import type { RecordKind } from '../../src/store/records.ts';
import { dotted, md } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { requireGm } from '../campaign/access.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Menu, Refused, type Reply } from '../kit/message.ts';
import { MENU_SIZE } from '../kit/paging.ts';
import { refusedWithPlay } from '../match/sitting.ts';
import { LINE_UP, REINFORCE } from './controls.ts';
import { crowdNames } from './crowds.ts';
import { smallPrint } from './describe.ts';
import { addFighters, type Recruit, startFight, usualSide } from './enlist.ts';
import { NONE } from './panel/screen.ts';
import { requireReferee } from './sitting.ts';

/** Leaves room for the option that empties a side. */
const MOST_LISTED = MENU_SIZE - 1;

const lineUpSchema = z.object({
  number: z.int(),
  /** The order of a new fight, or the id of the one to be joined. */
  purpose: z.union([z.object({ order: z.enum(ORDERS) }), z.object({ matchId: z.int() })]),
  /** Characters' ids. */
  sides: z.record(z.enum(SIDES), z.array(z.int())),
});
type LineUp = z.infer<typeof lineUpSchema>;

/** One to a channel. It is stored because Discord does not say what a message's other menu holds. */
const LINE_UP_RECORD: RecordKind<LineUp> = { name: 'line-up', format: 1, schema: lineUpSchema };

/** For a new fight, the characters of the scene's cast, or else of every player, are ticked too. */
export async function openLineUp(
  context: Context,
  campaign: Campaign,
  purpose: LineUp['purpose'],
  named: readonly Character[] = [],
): Promise<Reply> {
  const { words } = context;
  const free = await freeToFight(context, campaign);
  if (free.length === 0) throw new Refused(words.markup('combat-refused-nobody-free'));
  const scene = await sceneAt(await context.table());
  const isPresent = ({ ownerId, sheet }: Character): boolean =>
    ownerId !== undefined && !sheet.npc && (!scene || isInCast(scene, ownerId));
  const players = 'order' in purpose ? free.filter(isPresent) : [];
  const idsOn = (side: Side): number[] =>
    [...players, ...named].filter((character) => usualSide(character) === side).map(({ id }) => id);
  const number = (await context.table()).nextNumber('line-up');
  return keepAndShow(context, { number, purpose, sides: { party: idsOn('party'), foes: idsOn('foes') } }, free);
}

export const pressReinforce = onPress(REINFORCE, async (context, [matchId]) =>
  openLineUp(context, (await requireRefereeOf(context, matchId)).campaign, { matchId }),
);

export const pressLineUp = onPress(LINE_UP, async (context, [number, what], { allPicked }) => {
  const { transaction, channelIds, words } = context;
  const campaign = await requireGm(context);
  const lineUp = await transaction.get(LINE_UP_RECORD, channelIds[0]);
  if (lineUp?.number !== number) throw refusedWithPlay(words, 'refused-stale');
  if (what === 'go') return sendIn(context, campaign, lineUp);

  const free = await freeToFight(context, campaign);
  const picked = free.filter(({ id }) => allPicked.includes(String(id))).map(({ id }) => id);
  for (const side of SIDES) {
    lineUp.sides[side] = side === what ? picked : lineUp.sides[side].filter((id) => !picked.includes(id));
  }
  return keepAndShow(context, lineUp, free);
});

async function sendIn(context: Context, campaign: Campaign, { purpose, sides }: LineUp): Promise<Reply> {
  const { transaction, channelIds, words } = context;
  const ticked = campaign.roster.filter(({ id }) => SIDES.some((side) => sides[side].includes(id)));
  const characters = await charactersIn(transaction, ticked);
  const recruits = SIDES.flatMap((side) =>
    characters.filter(({ id }) => sides[side].includes(id)).map((character): Recruit => ({ character, side })),
  );
  if (recruits.length === 0) throw new Refused(words.markup('combat-refused-nobody-ticked'));
  transaction.delete(LINE_UP_RECORD, channelIds[0]);
  if ('order' in purpose) return startFight(context, campaign, recruits, purpose.order);
  return addFighters((await requireRefereeOf(context, purpose.matchId)).sitting, campaign, recruits);
}

async function requireRefereeOf(context: Context, matchId: number): ReturnType<typeof requireReferee> {
  const referee = await requireReferee(context);
  if (referee.sitting.match.id !== matchId) throw refusedWithPlay(context.words, 'refused-match-over');
  return referee;
}

async function freeToFight({ transaction }: Context, { roster }: Campaign): Promise<Character[]> {
  return (await charactersIn(transaction, roster)).filter(({ sheet, fightIn }) => sheet.characteristics && !fightIn);
}

function keepAndShow({ transaction, channelIds, words }: Context, lineUp: LineUp, free: Character[]): Reply {
  transaction.put(LINE_UP_RECORD, channelIds[0], lineUp);
  const { number, purpose, sides } = lineUp;
  const verb = 'order' in purpose ? 'start' : 'add';
  const lines = [
    words.markup(`combat-line-up-${verb}`),
    ...SIDES.flatMap((side) => {
      const names = crowdNames(free.filter(({ id }) => sides[side].includes(id)).map(({ sheet }) => sheet));
      return names.length > 0 ? [md`- **${words.text(`systotem-picture-side-${side}`)}** · ${words.list(names)}`] : [];
    }),
    ...smallPrint([
      'order' in purpose && words.text(`combat-order-${purpose.order}`),
      free.length > MOST_LISTED && words.markup('combat-line-up-long', { most: MOST_LISTED }),
    ]),
  ];
  const label = words.text(`combat-line-up-${verb}.button`);
  const go = { id: LINE_UP.id(number, 'go'), label, style: 'success' } as const;
  return { to: 'panel', message: { lines, rows: [...SIDES.map((side) => sideMenu(lineUp, side, free, words)), [go]] } };
}

/** Those who are ticked come first, then those who usually fight on this side. If that is too many, the newest. */
function sideMenu({ number, sides }: LineUp, side: Side, free: readonly Character[], words: Words): Menu {
  const rank = (character: Character): number =>
    sides[side].includes(character.id) ? 0 : usualSide(character) === side ? 1 : 2;
  const listed = free
    .toSorted((a, b) => rank(a) - rank(b) || b.id - a.id)
    .slice(0, MOST_LISTED)
    .sort((a, b) => Number(usualSide(b) === side) - Number(usualSide(a) === side) || a.id - b.id);
  const options = listed.map(({ id, sheet }) => ({
    value: String(id),
    label: sheet.name,
    description: dotted([sheet.npc && words.text('systotem-npc'), words.text(`systotem-health-${healthOf(sheet)}`)]),
    selected: sides[side].includes(id),
  }));
  return {
    id: LINE_UP.id(number, side),
    placeholder: words.text(`combat-menu-${side}`),
    options:
      sides[side].length > 0 ? [...options, { value: NONE, label: words.text('combat-line-up-nobody') }] : options,
    most: MENU_SIZE,
  };
}
