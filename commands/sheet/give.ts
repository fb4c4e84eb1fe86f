/** `/sheet give`: a character changes hands, or is set free. */
import { isGm, memberOf } from '../../src/campaign/campaign.ts';
import { saveCharacter } from '../../src/campaign/characters.ts';
import type { Player } from '../../src/table/schemas.ts';
import { userMention } from '../../src/text/markup.ts';
import { requireMember } from '../campaign/access.ts';
import { playableCharacters, requireCharacter, requireControl, requireOutOfFight } from '../campaign/characters.ts';
import { asPlayer, enrol } from '../campaign/people.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { Refused, type Reply, type Row } from '../kit/message.ts';
import { type Choosing, chooser, NAME_OPTION, subjectNamed, suggesting } from './choose.ts';
import { GIVE } from './controls.ts';
import { forgetChoicesOf } from './playing.ts';
import { told } from './report.ts';
import { requireNotBorrowed, requireOwn, requireRoomWith, type Subject } from './rights.ts';

export const giving: Choosing = {
  purpose: 'give',
  among: playableCharacters,
  async open(context, subject, toId) {
    const member = memberOf(subject.campaign, toId);
    return member ? give(context, subject, member) : askWhom(context, subject);
  },
};

export const giveCommand: Command = {
  name: 'give',
  text: 'command-sheet-give',
  options: [NAME_OPTION, { name: 'to', text: 'option-sheet-to', type: 'user' }],
  async run(context, given) {
    const campaign = await requireMember(context);
    const [name, person] = [given.text('name'), given.person('to')];
    const to = person && asPlayer(person, context.words);
    const [only, second] = playableCharacters(context, campaign);
    if (name) return giveOrAsk(context, await subjectNamed(context, campaign, name), to);
    if (only && !second)
      return giveOrAsk(context, { campaign, character: await requireCharacter(context, only.id) }, to);
    return chooser(context, campaign, giving, { detail: to?.userId });
  },
  suggest: suggesting(playableCharacters),
};

export const pressGive = onPress(GIVE, async (context, [id, nobody], { picked = '', given }) => {
  const subject = await requireOwn(context, id);
  const person = given.named.people[picked];
  return nobody
    ? give(context, subject, undefined)
    : giveOrAsk(context, subject, person && asPlayer(person, context.words));
});

function giveOrAsk(context: Context, subject: Subject, to: Player | undefined): Reply {
  requireControl(context, subject.campaign, subject.character);
  return to ? give(context, subject, to) : askWhom(context, subject);
}

function askWhom(context: Context, { character }: Subject): Reply {
  const { words } = context;
  const { id, ownerId, sheet } = character;
  requireOutOfFight(context, character);
  const label = words.text(sheet.npc ? 'sheet-button-return' : 'sheet-button-free');
  const rows: Row[] = [
    { id: GIVE.id(id, undefined), placeholder: words.text('sheet-menu-player'), options: 'users' },
    ownerId ? [{ id: GIVE.id(id, 'nobody'), label }] : [],
  ];
  return { to: 'panel', message: { lines: [words.markup('sheet-give-whom', { name: sheet.name })], rows } };
}

function give(context: Context, subject: Subject, to: Player | undefined): Reply {
  const { user, words, transaction, channelIds } = context;
  const { campaign, character } = subject;
  const { name, npc } = character.sheet;
  const values = { name, player: userMention((to ?? user).userId) };
  requireOutOfFight(context, character);
  requireNotBorrowed(context, subject);
  if (character.ownerId === to?.userId)
    throw new Refused(words.markup(to ? 'sheet-already-theirs' : 'sheet-already-free', values));
  if (to) admit(context, subject, to);

  saveCharacter(transaction, campaign, { ...character, ownerId: to?.userId });
  forgetChoicesOf(context, campaign, character.id);
  if (!npc) {
    const pings = to && to.userId !== user.userId ? [to.userId] : [];
    context.post(channelIds[0], { lines: [told(context, campaign, to ? 'given' : 'freed', values)], pings });
  }
  const done = `sheet-${to ? 'given' : 'freed'}${npc ? '-npc' : ''}`;
  return { to: 'panel', message: { lines: [words.markup(done, values)] } };
}

/** Only a GM can let someone into the campaign, or in on an NPC. */
function admit(context: Context, { campaign, character }: Subject, to: Player): void {
  const { user, words } = context;
  const isMember = memberOf(campaign, to.userId) !== undefined;
  if (!isGm(campaign, user.userId)) {
    if (character.sheet.npc) throw new Refused(words.markup('sheet-npc-not-yours-to-give'));
    if (!isMember) throw new Refused(words.markup('sheet-not-a-member', { player: userMention(to.userId) }));
  }
  requireRoomWith(context, campaign, to.userId);
  if (!isMember) enrol(context, campaign, [to]);
}
