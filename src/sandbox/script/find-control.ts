// Which control a `press` or a `pick` means. A closer match on an older message wins over a looser one on a newer.
import { CannotDo, quotedList } from '../people/cannot-do.ts';
import type { Control, SeenButton, SeenMenu } from '../people/controls.ts';
import { CLOSENESS, type Closeness, findLabelled } from '../people/matching.ts';
import type { SeenMessage } from '../people/seen.ts';

/** Gives the messages to look at, newest first, afresh on each call. */
export type Messages = () => Iterable<SeenMessage>;

interface Found<Kind> {
  message: SeenMessage;
  control: Kind;
}

const isButton = (control: Control): control is SeenButton => control.kind === 'button';
const isMenu = (control: Control): control is SeenMenu => control.kind === 'menu';

function search<Kind>(
  messages: Messages,
  match: (message: SeenMessage, closeness: Closeness) => Kind | undefined,
): Found<Kind> | undefined {
  for (const closeness of CLOSENESS) {
    for (const message of messages()) {
      const control = match(message, closeness);
      if (control) return { message, control };
    }
  }
  return undefined;
}

function controlsIn(messages: Messages): Control[] {
  return [...messages()].flatMap(({ controls }) => controls);
}

export function findButton(messages: Messages, label: string): Found<SeenButton> {
  const found = search(messages, ({ controls }, closeness) =>
    findLabelled(controls.filter(isButton), label, closeness),
  );
  if (found) return found;
  const labels = controlsIn(messages)
    .filter(isButton)
    .map(({ label }) => label);
  throw new CannotDo(`no button "${label}" is in sight; the buttons are ${quotedList(labels)}`);
}

export function findMenu(messages: Messages, wanted: string[], name: string | undefined): Found<SeenMenu> {
  const found = search(messages, ({ controls }, closeness) => {
    const menus = controls.filter(isMenu);
    const named = name === undefined ? undefined : findLabelled(menus, name);
    const fitting = menus
      .filter(({ label }) => name === undefined || label === named?.label)
      .filter(({ options }) =>
        wanted.every(
          (typed) =>
            findLabelled(options, typed, closeness) ??
            (closeness === 'partial' && options.some(({ value }) => value === typed)),
        ),
      );
    if (new Set(fitting.map(({ label }) => label)).size <= 1) return fitting[0];
    throw new CannotDo(`several menus offer that: add in and one of ${quotedList(fitting.map(({ label }) => label))}`);
  });
  if (found) return found;
  const offers = controlsIn(messages)
    .filter(isMenu)
    .map(({ label, options }) => `"${label}" with ${quotedList(options.map(({ label }) => label))}`);
  const menu = name === undefined ? 'no menu' : `no menu "${name}"`;
  throw new CannotDo(
    `${menu} in sight offers ${wanted.length ? quotedList(wanted) : 'an empty pick'}; the menus are ${[...new Set(offers)].slice(0, 5).join('; ') || 'none'}`,
  );
}
