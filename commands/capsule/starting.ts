/** The options of `/capsule start`, and the set-up that they lead to. */
import { z } from 'zod';
import { type CapsuleContent, capsuleContent } from '../../src/content/capsule.ts';
import { isNamed, LANGUAGES } from '../../src/engine/names.ts';
import { nearNamed } from '../../src/engine/near-names.ts';
import { pick, type Random } from '../../src/engine/random.ts';
import { ATTACK_OPTIONS, DEFAULT_TURN_LIMIT, type Setup } from '../../src/games/capsule/content.ts';
import type { CapsuleTypes } from '../../src/games/capsule/types.ts';
import { InputError } from '../../src/input-error.ts';
import type { Item } from '../../src/packs/section.ts';
import type { MatchOptions } from '../../src/table/schemas.ts';
import type { Words } from '../../src/text/words.ts';
import { choicesFrom } from '../kit/command.ts';
import { Refused } from '../kit/message.ts';
import { matching, quoted } from '../kit/suggest.ts';
import type { Starting } from '../match/starting.ts';
import { shelfHere } from '../pack/shelf.ts';
import { mapSection, monsterSection } from './sections.ts';

const MOST_MAPS_OFFERED = 12;

const optionsSchema = z.object({
  map: z.string().optional(),
  attacks: z.enum(ATTACK_OPTIONS).default('once'),
  turns: z.int().default(DEFAULT_TURN_LIMIT),
});

export const starting: Starting<CapsuleTypes> = {
  options: [
    { name: 'map', text: 'option-capsule-map', type: 'text', suggested: true },
    {
      name: 'attacks',
      text: 'option-capsule-attacks',
      type: 'text',
      choices: choicesFrom('capsule-attacks', ATTACK_OPTIONS),
    },
    { name: 'turns', text: 'option-capsule-turns', type: 'integer', min: 2, max: 200 },
  ],
  async suggest(context, given) {
    const maps = await (await shelfHere(context)).index(mapSection);
    // A campaign's own come first, as there may be more than Discord lists.
    const ours = mapSection.builtIn().length;
    return matching([...maps.slice(ours), ...maps.slice(0, ours)], namesOf, given.text('map')).map(({ id, names }) => ({
      value: id,
      label: context.words.name(names),
    }));
  },
  async vet(context, { options }) {
    const { map: typed } = optionsSchema.parse(options);
    if (typed === undefined) return { options };
    const { id, names } = requireMap(await (await shelfHere(context)).index(mapSection), typed, context.words);
    // A challenge is worded without a look at the campaign's packs.
    const labels = Object.fromEntries(LANGUAGES.map((language) => [`map-${language}`, names[language]]));
    return { options: { ...options, map: id, ...labels } };
  },
  terms(options, words) {
    const { map, attacks, turns } = optionsSchema.parse(options);
    const names = capsuleContent().maps.find(({ id }) => id === map)?.names;
    return [
      String(options[`map-${words.language}`] ?? (names ? words.name(names) : words.text('capsule-random-map'))),
      words.text(`capsule-attacks-${attacks}`),
      words.text('capsule-turn-limit', { turns }),
    ];
  },

  makeSetup(options, random) {
    const { map } = optionsSchema.parse(options);
    const ids = capsuleContent().maps.map(({ id }) => id);
    if (map !== undefined && !ids.includes(map)) throw new InputError(`The maps are ${ids.join(', ')}; not "${map}".`);
    return setupFrom(capsuleContent(), options, random);
  },
  async prepare(context, options) {
    const shelf = await shelfHere(context);
    const content = { maps: await shelf.all(mapSection), monsters: await shelf.all(monsterSection) };
    const { map } = optionsSchema.parse(options);
    if (map !== undefined && !content.maps.some(({ id }) => id === map)) {
      throw new Refused(context.words.markup('capsule-map-gone'));
    }
    return { makeSetup: (random) => setupFrom(content, options, random) };
  },
  trials: {
    fielded: ({ pieces, fallen }, seat) =>
      [...pieces, ...fallen].flatMap((one) => (one.seat === seat && 'monster' in one ? [one.monster] : [])),
  },
};

function setupFrom({ maps, monsters }: CapsuleContent, options: MatchOptions, random: Random): Setup {
  const { map, attacks, turns } = optionsSchema.parse(options);
  return { map: maps.find(({ id }) => id === map) ?? pick(random, maps), monsters, attacks, turnLimit: turns };
}

function namesOf({ names }: Item): string[] {
  return Object.values(names);
}

/** By its id, its name, or a part of its name that no other has. */
function requireMap(maps: Item[], typed: string, words: Words): Item {
  const [only, ...others] = matching(maps, namesOf, typed);
  const found =
    maps.find(({ id }) => id === typed) ??
    maps.find(({ names }) => isNamed(names, typed)) ??
    (others.length === 0 ? only : undefined);
  if (found) return found;
  const near = only ? [only, ...others] : nearNamed(maps, namesOf, typed);
  const offered = (near.length > 0 ? near : maps).slice(0, MOST_MAPS_OFFERED).map(({ names }) => words.name(names));
  throw new Refused(words.markup('capsule-no-such-map', { typed: quoted(typed), maps: offered.join(', ') }));
}
