/** `/ask`: the GM calls for a test, and each player answers with one press. */
import { ASK, type Ask, askWithId, type Called, openAsks, saveAsk, stillCalled } from '../../src/campaign/asks.ts';
import { type Campaign, isGm, type RosterEntry } from '../../src/campaign/campaign.ts';
import { type Character, charactersIn, likeliestCharacter } from '../../src/campaign/characters.ts';
import { SECRECIES } from '../../src/campaign/rolls.ts';
import { isInCast, sceneAt } from '../../src/campaign/scenes.ts';
import { COMBAT_LIMITS } from '../../src/games/systotem/combat/actions.ts';
import { spiritLeft } from '../../src/games/systotem/figures.ts';
import { joined, userMention } from '../../src/text/markup.ts';
import type { Words } from '../../src/text/words.ts';
import { requireCampaign, requireGm } from '../campaign/access.ts';
import { requireCharacter } from '../campaign/characters.ts';
import { type Command, choicesFrom } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress, type Press } from '../kit/control.ts';
import { type Field, type Form, type Message, Refused, type Reply } from '../kit/message.ts';
import { MENU_SIZE } from '../kit/paging.ts';
import { lackingPermissions } from '../kit/permissions.ts';
import { awayAmong, awayLine } from '../waiting/absence.ts';
import { loanOf } from '../waiting/loans.ts';
import { readerOf, reportToGms } from './announce.ts';
import { tellIfAnswered, termsText } from './ask-card.ts';
import { ANSWER_ASK } from './controls.ts';
import { rollLines } from './describe.ts';
import { postIn, readTerms, refuseSlip, suggestTerm, TERM_OPTIONS } from './terms.ts';
import { makeTest } from './test.ts';

const MOST_OPEN_ASKS = 20;
/** Each of these hides the difficulty, and the last two the results as well. */
const SECRETS = ['difficulty', ...SECRECIES] as const;

export const askCommand: Command = {
  name: 'ask',
  text: 'command-ask',
  options: [
    TERM_OPTIONS.characteristic,
    { name: 'who', text: 'option-ask-who', type: 'user' },
    ...[TERM_OPTIONS.skill, TERM_OPTIONS.difficulty],
    { name: 'secret', text: 'option-ask-secret', type: 'text', choices: choicesFrom('ask-secret', SECRETS) },
    ...[TERM_OPTIONS.text, ...TERM_OPTIONS.rest],
  ],
  async run(context, given) {
    const { user, words, missingPermissions } = context;
    const campaign = await requireGm(context);
    const table = await context.table();
    if (missingPermissions.length > 0) throw new Refused(lackingPermissions(missingPermissions, words));
    if ((await openAsks(table)).length >= MOST_OPEN_ASKS)
      throw new Refused(words.markup('ask-too-many', { most: MOST_OPEN_ASKS }));

    const { difficulty, ...terms } = await readTerms(context, campaign, given);
    await refuseOutsider(context, campaign, given.text('who'));
    const all = (await partyOf(context, campaign, given.text('who'))).filter(
      ({ id }) => id !== terms.against?.characterId,
    );
    if (all.length === 0) throw new Refused(words.markup(given.text('who') ? 'ask-no-character' : 'ask-no-party'));
    const away = await awayAmong(
      context,
      all.flatMap(({ ownerId }) => ownerId ?? []),
      campaign.id,
    );
    const excused = [...away].map(([userId, absence]) => awayLine(userId, absence, words));
    const party = all.filter(({ ownerId = '' }) => !away.has(ownerId));
    if (party.length === 0) throw new Refused(joined([...excused, words.markup('away-nobody-to-call')], '\n'));
    if (terms.skill)
      refuseSlip(
        party.map(({ sheet }) => sheet),
        terms.skill,
        words,
      );

    const hidden = given.oneOf('secret', SECRETS) !== undefined;
    const ask: Ask = {
      ...{ id: table.nextNumber(ASK.name), campaignId: campaign.id, gmId: user.userId, text: postIn(given, words) },
      terms: {
        ...terms,
        difficulty: difficulty && { ...difficulty, hidden },
        secret: given.oneOf('secret', SECRECIES),
      },
      called: party.map(({ id, sheet, ownerId = '' }) => ({ characterId: id, name: sheet.name, userId: ownerId })),
    };
    await saveAsk(table, ask);
    await table.append({ kind: 'story', topic: 'ask', data: ask.id });
    return {
      to: 'user',
      message: { lines: [words.markup('ask-made', { test: termsText(ask, words, { isGm: true }) }), ...excused] },
    };
  },
  async suggest(context, given, option) {
    const campaign = await requireGm(context);
    const sheets = (await partyOf(context, campaign, given.text('who'))).map(({ sheet }) => sheet);
    return suggestTerm(context, campaign, sheets, option, given.text(option));
  },
};

export const pressAnswerAsk = onPress(ANSWER_ASK, async (context, [id, how, characterId], press) => {
  const { user, words } = context;
  const ask = await askWithId(await context.table(), id);
  if (!ask) throw new Refused(words.markup('ask-closed'));
  const campaign = await requireCampaign(context, ask.campaignId);
  const wanted = characterId ?? (press.picked === undefined ? undefined : Number(press.picked));
  const open = stillCalled(ask).filter((called) => called.characterId === (wanted ?? called.characterId));
  const referees = isGm(campaign, user.userId);

  const called = open.find(({ userId }) => userId === user.userId) ?? (referees && wanted ? open[0] : undefined);
  if (!called && referees && open.length > 0) return { to: 'user', message: forWhom(ask, how, words) };
  if (!called) throw new Refused(words.markup(whyNotCalled(ask, user.userId)));
  if (how === 'roll' || press.isForm) return answer(context, campaign, ask, called, press);
  return { to: 'form', form: extrasForm(ask, await requireCharacter(context, called.characterId), words) };
});

async function answer(
  context: Context,
  campaign: Campaign,
  ask: Ask,
  called: Called,
  { given }: Press,
): Promise<Reply> {
  const { words } = context;
  const table = await context.table();
  const boost = { spirit: given.integer('spirit'), speciality: given.text('speciality') };
  const attempt = { characterId: called.characterId, ...boost, text: postIn(given, words) };
  const roll = await makeTest(context, campaign, ask.terms, attempt, ask.id);
  called.answer = roll.number;
  await saveAsk(table, ask);
  await reportToGms(context, campaign, roll);

  tellIfAnswered(context, table, campaign, ask);
  return { to: 'panel', message: { lines: rollLines(roll, await readerOf(context, roll)) } };
}

/** The character of each player in this channel's scene, or else in the campaign, or one user's. A lent one counts. */
async function partyOf(context: Context, campaign: Campaign, only: string | undefined): Promise<Character[]> {
  const { transaction, channelIds } = context;
  const cast = (await sceneAt(await context.table()))?.cast;
  const userIds = only ? [only] : (cast ?? campaign.players).map(({ userId }) => userId);
  const roster = campaign.roster.map((entry) => ({
    ...entry,
    ownerId: loanOf(campaign, entry)?.lenderId ?? entry.ownerId,
  }));
  const usual = (userId: string, among: RosterEntry[]): RosterEntry | undefined => {
    const own = among.filter(({ ownerId }) => ownerId === userId);
    return likeliestCharacter(campaign, own, { userId, channelIds, present: [] });
  };
  const ids = userIds.flatMap((userId) => (usual(userId, roster) ?? usual(userId, campaign.roster))?.id ?? []);
  return charactersIn(
    transaction,
    [...new Set(ids)].map((id) => ({ id })),
  );
}

/** A ping would let them into a private thread. */
async function refuseOutsider(context: Context, campaign: Campaign, userId: string | undefined): Promise<void> {
  const scene = await sceneAt(await context.table());
  if (!userId || !scene || scene.isPublic || isInCast(scene, userId) || isGm(campaign, userId)) return;
  throw new Refused(context.words.markup('waiting-not-in-scene', { player: userMention(userId) }));
}

function whyNotCalled({ called }: Ask, userId: string): string {
  const own = called.find((each) => each.userId === userId);
  if (own) return own.answer === 'skipped' ? 'ask-you-were-skipped' : 'ask-already-rolled';
  return called.some(({ answer: given }) => given === undefined) ? 'ask-not-you' : 'ask-closed';
}

/** A GM can roll for anyone who is still called on. */
function forWhom(ask: Ask, how: 'roll' | 'with', words: Words): Message {
  const options = stillCalled(ask).map(({ characterId, name }) => ({ value: String(characterId), label: name }));
  const menu = {
    id: ANSWER_ASK.id(ask.id, how),
    placeholder: words.text('ask-menu-for-whom'),
    options: options.slice(0, MENU_SIZE),
  };
  return { lines: [words.markup('ask-for-whom')], rows: [menu] };
}

function extrasForm(ask: Ask, { id, sheet }: Character, words: Words): Form {
  const points = Array.from({ length: Math.min(spiritLeft(sheet), MENU_SIZE) }, (_, index) => String(index + 1));
  const menus: (Field & { type: 'menu' })[] = [
    {
      ...{
        name: 'spirit',
        type: 'menu',
        label: words.text('systotem-spirit'),
        hint: words.text('option-spirit.about'),
      },
      options: points.map((value) => ({ value, label: `+${value}` })),
    },
    {
      ...{
        name: 'speciality',
        type: 'menu',
        label: words.text('ask-field-speciality'),
        hint: words.text('option-speciality.about'),
      },
      options: sheet.specialities.map((value) => ({ value, label: value })),
    },
  ];
  const post: Field = {
    name: 'text',
    type: 'paragraph',
    label: words.text('ask-field-text'),
    longest: COMBAT_LIMITS.text,
  };
  return {
    id: ANSWER_ASK.id(ask.id, 'with', id),
    title: sheet.name,
    fields: [...menus.filter(({ options }) => options.length > 0), post],
  };
}
