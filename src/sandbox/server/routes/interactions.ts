import { InteractionResponseType as Answer, InteractionType, MessageFlags } from 'discord.js';
import { z } from 'zod';
import { choiceSchema, fitsType } from '../../limits/commands.ts';
import { DiscordError, invalid, Violation } from '../../limits/errors.ts';
import { parseBody } from '../../limits/fields.ts';
import { parseModal } from '../../limits/modal.ts';
import type { Message } from '../../world/data.ts';
import { BOT_ID } from '../../world/ids.ts';
import type { Callback, Interaction } from '../../world/interactions.ts';
import { editMessage, isPlaceholder, type Origin, postMessage, postPlaceholder } from '../../world/messages.ts';
import { isEphemeral } from '../../world/permissions.ts';
import { wireMessage } from '../../world/wire.ts';
import { type Call, isSet, type Routes, sentBy } from '../route.ts';

export const interactionRoutes: Routes = {
  'POST /interactions/{interaction}/{token}/callback': (call) => {
    const { interactions, param } = call;
    const interaction = interactions.withToken(param('token'));
    if (interaction?.id !== param('interaction')) throw new DiscordError('unknownInteraction');
    if (interaction.callback) throw new DiscordError('alreadyAcknowledged');
    if (!interactions.isAwaited(interaction)) throw new DiscordError('unknownInteraction');
    const { type } = parseBody(z.object({ type: z.int() }), call.body);
    if (!answersTo(interaction).includes(type)) {
      throw invalid(
        'type',
        `this interaction takes a callback of type ${answersTo(interaction).join(', ')}, not ${type}`,
      );
    }
    const callback = { type, ...apply(call, interaction, type, Object(call.body).data) };
    interactions.answer(interaction, callback);
    return isSet(call, 'with_response') ? wireCallback(call, interaction, callback) : undefined;
  },
};

function answersTo({ type, messageId }: Interaction): Answer[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [Answer.ApplicationCommandAutocompleteResult];
  return [
    Answer.ChannelMessageWithSource,
    Answer.DeferredChannelMessageWithSource,
    ...(messageId ? [Answer.DeferredMessageUpdate, Answer.UpdateMessage] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Answer.Modal]),
  ];
}

function originOf({ id, type, userId, command }: Interaction): Origin {
  return { authorId: BOT_ID, interaction: { id, type, userId, command } };
}

function apply(call: Call, interaction: Interaction, type: Answer, data: unknown): Omit<Callback, 'type'> {
  const { world } = call;
  const channel = world.channel(interaction.channelId);
  switch (type) {
    case Answer.ChannelMessageWithSource:
      return { originalId: postMessage(world, channel, originOf(interaction), sentBy(call, data)).id };
    case Answer.DeferredChannelMessageWithSource: {
      const { flags = 0 } = sentBy(call, data).body;
      if (flags & ~MessageFlags.Ephemeral) throw invalid('flags', 'a deferred reply can only be made ephemeral');
      return { originalId: postPlaceholder(world, channel, originOf(interaction), flags).id };
    }
    case Answer.UpdateMessage:
      return { originalId: editMessage(world, world.message(interaction.messageId ?? ''), sentBy(call, data)).id };
    case Answer.Modal:
      return { modal: parseModal(data) };
    case Answer.ApplicationCommandAutocompleteResult: {
      const { choices } = parseBody(z.object({ choices: z.array(choiceSchema).max(25) }), data);
      if (choices.some(({ value }) => interaction.focused && !fitsType(value, interaction.focused.type))) {
        throw invalid('choices', "a value does not have its option's type");
      }
      return { choices };
    }
    default:
      return { originalId: interaction.messageId };
  }
}

function wireCallback({ world }: Call, { id, type }: Interaction, callback: Callback): object {
  const message = world.data.messages[callback.originalId ?? ''];
  return {
    interaction: {
      id,
      type,
      response_message_id: message?.id,
      response_message_loading: message && isPlaceholder(message),
      response_message_ephemeral: message && isEphemeral(message),
    },
    resource: { type: callback.type, message: message && wireMessage(world, message) },
  };
}

function answered({ interactions, param, method }: Call): Interaction {
  const interaction = interactions.withToken(param('token'));
  if (!interaction) throw new DiscordError('invalidWebhookToken');
  if (interaction.callback && !interaction.callback.choices) return interaction;
  // Asking for `@original` is how a bot finds out whether a callback landed, so only a follow-up is a bug.
  if (method === 'POST' && interactions.isAwaited(interaction)) {
    throw new Violation('unknownWebhook', [{ path: [], message: 'a follow-up must come after the callback' }]);
  }
  throw new DiscordError('unknownWebhook');
}

/** The first follow-up after a deferred reply fills its placeholder, and has that one's visibility whatever it asks. */
export function followUp(call: Call): Message {
  const { world } = call;
  const interaction = answered(call);
  const original = world.data.messages[interaction.callback?.originalId ?? ''];
  const sent = sentBy(call, call.body);
  if (original && isPlaceholder(original)) return editMessage(world, original, sent);
  return postMessage(world, world.channel(interaction.channelId), originOf(interaction), sent);
}

export function interactionMessage(call: Call): Message {
  const { id, callback } = answered(call);
  const wanted = call.param('message') === '@original' ? callback?.originalId : call.param('message');
  const message = call.world.message(wanted ?? '');
  if (message.id !== callback?.originalId && message.interaction?.id !== id) throw new DiscordError('unknownMessage');
  return message;
}
