import type { Campaign } from '../../../src/campaign/campaign.ts';
import { portraitOf } from '../../../src/campaign/characters.ts';
import type { Scene } from '../../../src/campaign/scenes.ts';
import type { Reference } from '../../../src/text/prose.ts';
import type { Words } from '../../../src/text/words.ts';
import type { Context } from '../../kit/context.ts';
import type { StoryReader } from '../reader.ts';
import type { Sources } from './format.ts';

/** `scenes` are those that the reader knows of: a channel is named after the last of them that was played in it. */
export function sourcesFor(
  { words, transaction }: Context,
  reader: StoryReader,
  { campaign, scenes }: { campaign: Campaign; scenes: readonly Scene[] },
): Sources {
  const times = datesIn(words, { hour: 'numeric', minute: 'numeric', timeZoneName: 'short' });
  const nameOf = (reference: Reference): string => {
    switch (reference.kind) {
      case 'user':
        return reader.nameOf(reference.id);
      case 'role':
        return `@${words.text('book-role')}`;
      case 'channel':
        return (
          scenes.findLast(({ channelId }) => channelId === reference.id)?.title ?? `#${words.text('book-channel')}`
        );
      case 'everyone':
        return reference.name;
      case 'command':
        return `/${reference.name}`;
      case 'time':
        return times.format(reference.at);
    }
  };
  return { words, language: campaign.language, nameOf, portraitOf: (id) => portraitOf(transaction, id) };
}

export function datesIn({ language }: Words, more: Intl.DateTimeFormatOptions = {}): Intl.DateTimeFormat {
  const locale = language === 'en' ? 'en-GB' : language;
  return new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'long', year: 'numeric', timeZone: 'UTC', ...more });
}
