// Does what the page asks, through the same people as a script does.
import { CannotDo } from '../people/cannot-do.ts';
import type { Options } from '../people/command-line.ts';
import type { Answer } from '../people/person.ts';
import { visibleMessage } from '../people/presence.ts';
import { type SeenMessage, seeMessage } from '../people/seen.ts';
import { typed } from '../people/typing.ts';
import type { Session } from '../session.ts';
import type { Upload } from '../world/files.ts';
import { addChannel, addUser, personWithId } from './manage.ts';
import type { Outcome, Values } from './protocol.ts';
import type { Reading } from './reading.ts';
import type { ActRequest } from './requests.ts';
import { tryStarter } from './starters.ts';
import { modalView } from './view/forms.ts';
import { mayDelete } from './view/message.ts';
import type { Viewer } from './view/viewer.ts';

export async function perform(session: Session, reading: Reading, request: ActRequest): Promise<Outcome> {
  const { act } = request;
  const { world } = session.server;
  const person = personWithId(session, request.userId);
  const channel = world.channel(request.channelId);
  const viewer = { world, person, channel };
  const seen = (id: string): SeenMessage => seeMessage(world, visibleMessage(world, person.user, id));
  switch (act.verb) {
    case 'run':
    case 'suggest':
      return outcomeOf(viewer, await person[act.verb](channel, act.command, optionsOf(viewer, act.values)));
    case 'press':
      return outcomeOf(viewer, await person.press(seen(act.messageId), act.id));
    case 'pick':
      return outcomeOf(viewer, await person.pick(seen(act.messageId), act.id, act.values));
    case 'fill':
      return outcomeOf(viewer, await person.fill(act.values));
    case 'menu': {
      const message = seen(act.messageId);
      const target = act.on === 'user' ? { person: world.user(message.authorId), channel } : message;
      return outcomeOf(viewer, await person.menu(act.name, target));
    }
    case 'try': {
      const { channelId, answer } = await tryStarter(session, viewer, act.id);
      return { ...(answer && outcomeOf(viewer, answer)), goTo: { channelId } };
    }
    case 'addUser':
      return addUser(session, act.name, person);
    case 'addChannel': {
      const { id } = addChannel(session, act, person);
      return act.kind === 'category' ? {} : { goTo: { channelId: id } };
    }
    case 'type':
      person.type(channel, act.text, act.files);
      break;
    case 'edit':
      person.edit(seen(act.messageId), act.text);
      break;
    case 'delete': {
      const message = seen(act.messageId);
      if (!mayDelete(viewer, message)) throw new CannotDo(`${person.name} may not delete that message`);
      session.admin.deleteMessage(message);
      break;
    }
    case 'dismiss':
      if (!seen(act.messageId).ephemeral) throw new CannotDo('only a private message can be dismissed');
      reading.dismissed.add(act.messageId);
      break;
    case 'wait':
    case 'restart':
      await session[act.verb](act.ms);
      break;
    case 'allSpeak':
      for (const each of session.chat.people()) each.speak(act.language);
      session.admin.setGuildLocale(act.language);
      break;
    case 'speak':
      if (act.userId) personWithId(session, act.userId).speak(act.language);
      else session.admin.setGuildLocale(act.language);
  }
  return {};
}

function outcomeOf(viewer: Viewer, { type, modal, suggestions }: Answer): Outcome {
  if (type === undefined) return { failure: { reason: 'unanswered' } };
  return {
    modal: modal && modalView(viewer, modal),
    suggestions: suggestions.map(({ name, value }) => ({ label: name, value: String(value) })),
  };
}

/** As in a typed message, `@bob` and `#duel` become mentions. */
function optionsOf({ world, channel }: Viewer, values: Values<Upload>): Options {
  const mention = (word: string): string => typed(world, channel.guildId, word, []).body.content ?? word;
  const linked = (value: string | Upload): string | Upload =>
    typeof value === 'string' ? value.replace(/(?<=^|\s)[@#]\S{1,100}/g, mention) : value;
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, [value]]) => (value === undefined ? [] : [[name, linked(value)]])),
  );
}
