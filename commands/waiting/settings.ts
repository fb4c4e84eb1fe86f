/** `/settings`: a user's own, in every server. */
import { fold, languageSchema } from '../../src/engine/names.ts';
import type { Account } from '../../src/table/accounts.ts';
import { md } from '../../src/text/markup.ts';
import { type Words, wordsIn } from '../../src/text/words.ts';
import { type QuietHours, quietHoursIn, quietHoursText } from '../../src/waiting/quiet-hours.ts';
import { UTC } from '../../src/waiting/zones.ts';
import { type Command, choicesFrom, LANGUAGE_CHOICES } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { Given } from '../kit/given.ts';
import { type Choice, type Menu, type Message, Refused, type Reply } from '../kit/message.ts';
import { quoted } from '../kit/suggest.ts';
import { SETTING } from './controls.ts';
import { WELL_KNOWN_ZONES, zoneChoice, zoneNamed, zonesLike } from './zone-names.ts';

const OFF = 'off';
const OFF_WORDS = /^(off|no|none|non|aucune?s?|ningun[ao]s?|нет|выкл)$/;
const USUAL_QUIET_HOURS = ['21-7', '22-7', '22-8', '23-7', '23-8', '0-8', '1-9'].flatMap(
  (each) => quietHoursIn(each) ?? [],
);
const LANGUAGE_OPTIONS = [...choicesFrom('settings-language', ['auto']), ...LANGUAGE_CHOICES];

export const settingsCommand: Command = {
  name: 'settings',
  text: 'command-settings',
  options: [
    { name: 'language', text: 'option-settings-language', type: 'text', choices: LANGUAGE_OPTIONS },
    { name: 'timezone', text: 'option-settings-timezone', type: 'text', suggested: true },
    { name: 'quiet', text: 'option-settings-quiet', type: 'text', suggested: true },
    { name: 'dm', text: 'option-settings-dm', type: 'flag' },
  ],
  anywhere: true,
  run: change,
  async suggest({ words, now }, given, option) {
    const typed = given.text(option) ?? '';
    if (option === 'timezone') return zonesLike(typed, now).map((zone) => zoneChoice(zone, now, words));
    return quietChoices(quietHoursIn(typed), words);
  },
};

export const pressSetting = onPress(SETTING, (context, [setting, value], { picked = value ?? '' }) =>
  change(context, new Given({ [setting]: picked })),
);

async function change(context: Context, given: Given): Promise<Reply> {
  const { accounts, user, words, now } = context;
  const changes = changesIn(context, given);
  if (Object.keys(changes).length > 0) await accounts.change(user.userId, (account) => Object.assign(account, changes));
  const account = await accounts.read(user.userId);
  const language = 'language' in changes ? (account.language ?? account.locale) : undefined;
  return { to: 'panel', message: panel(account, now, language ? wordsIn(language) : words) };
}

function changesIn({ words, now }: Context, given: Given): Partial<Account> {
  const [language, zone, quiet, dm] = ['language', 'timezone', 'quiet', 'dm'].map((name) => given.text(name));
  const timeZone = zone && zoneNamed(zone, now);
  if (zone && !timeZone) throw new Refused(words.markup('settings-bad-zone', { typed: quoted(zone) }));
  const quietHours = quiet ? quietHoursIn(quiet) : undefined;
  if (quiet && !quietHours && !OFF_WORDS.test(fold(quiet))) {
    throw new Refused(words.markup('settings-bad-quiet', { typed: quoted(quiet) }));
  }
  return {
    ...(language && { language: languageSchema.safeParse(language).data }),
    ...(timeZone && { timeZone }),
    ...(quiet && { quietHours }),
    ...(dm && { directMessages: dm === 'true' ? 'on' : 'off' }),
  };
}

function panel({ language, timeZone, quietHours, directMessages }: Account, now: number, words: Words): Message {
  const menu = (setting: string, current: string | undefined, options: Choice[]): Menu => ({
    id: SETTING.id(setting, undefined),
    placeholder: words.text(`settings-menu-${setting}`),
    options: options.map((option) => ({ ...option, selected: option.value === current })),
  });
  const languages = LANGUAGE_OPTIONS.map(({ value, label }) => ({ value, label: label(words) }));
  const zones = [...new Set([...WELL_KNOWN_ZONES, timeZone ?? UTC])].map((zone) => zoneChoice(zone, now, words));
  const zone = zoneChoice(timeZone ?? UTC, now, words);
  const quiet = quietHours && quietHoursText(quietHours);
  const isOn = directMessages === 'on';
  return {
    lines: [
      words.markup('settings-summary', {
        language: language ? wordsIn(language).text('language-name') : words.text('settings-language-auto'),
        zone: `${zone.label} (${zone.description})`,
        quiet: quiet ?? words.text('settings-quiet-off'),
        reminders: words.text(`settings-dm-${directMessages}`),
      }),
      ...(quiet && !timeZone ? [md`-# ${words.text('settings-zone-needed')}`] : []),
    ],
    rows: [
      menu('language', language, languages),
      menu('timezone', timeZone, zones),
      menu('quiet', quiet, quietChoices(quietHours, words)),
      [
        {
          id: SETTING.id('dm', String(!isOn)),
          label: words.text(isOn ? 'settings-button-dm-off' : 'settings-button-dm-on'),
        },
      ],
    ],
  };
}

function quietChoices(own: QuietHours | undefined, words: Words): Choice[] {
  const ranges = new Set([...(own ? [own] : []), ...USUAL_QUIET_HOURS].map(quietHoursText));
  return [
    ...[...ranges].map((value) => ({ value, label: value })),
    { value: OFF, label: words.text('settings-quiet-off') },
  ];
}
