/** From `/kiumbi start` to a battle's set-up. */
import { z } from 'zod';
import { isGm } from '../../src/campaign/campaign.ts';
import { kiumbiContent } from '../../src/content/kiumbi.ts';
import { pick, type Random } from '../../src/engine/random.ts';
import { newHero } from '../../src/games/kiumbi/hero.ts';
import { SIDES, type Side } from '../../src/games/kiumbi/places.ts';
import { DEFAULT_OPTIONS, type Entrant, entrantOf, MANA_OPTIONS, REST_OPTIONS } from '../../src/games/kiumbi/setup.ts';
import type { KiumbiTypes } from '../../src/games/kiumbi/types.ts';
import type { MatchOptions } from '../../src/table/schemas.ts';
import { campaignHere } from '../campaign/access.ts';
import { choicesFrom } from '../kit/command.ts';
import { Refused } from '../kit/message.ts';
import type { Starting } from '../match/starting.ts';
import { shelfHere } from '../pack/shelf.ts';
import { candidateOf, deckChoices, enter, playsOtherHero, requireOffer } from './heroes/entering.ts';
import { poolOn } from './sections.ts';

const rulesSchema = z.object({
  rest: z.enum(REST_OPTIONS).default(DEFAULT_OPTIONS.rest),
  mana: z.enum(MANA_OPTIONS).default(DEFAULT_OPTIONS.mana),
  open: z.boolean().default(DEFAULT_OPTIONS.open),
});

const { factions } = kiumbiContent();

export const starting: Starting<KiumbiTypes> = {
  options: [
    { name: 'deck', text: 'option-kiumbi-deck', type: 'text', suggested: true },
    { name: 'open', text: 'option-kiumbi-open', type: 'flag' },
    { name: 'solo', text: 'option-kiumbi-solo', type: 'flag' },
    {
      name: 'against',
      text: 'option-kiumbi-against',
      type: 'text',
      choices: factions.map(({ id, names }) => ({ value: id, label: (words) => words.name(names) })),
    },
    { name: 'rest', text: 'option-kiumbi-rest', type: 'text', choices: choicesFrom('kiumbi-rest', REST_OPTIONS) },
    { name: 'mana', text: 'option-kiumbi-mana', type: 'text', choices: choicesFrom('kiumbi-mana', MANA_OPTIONS) },
  ],
  suggest: (context, given) => deckChoices(context, given.values, given.text('deck')),
  bringing: { option: 'deck', choices: deckChoices },

  async vet(context, { options: asked, opponentId, againstComputer }) {
    const { user, words } = context;
    const campaign = await campaignHere(context);
    if (asked.against !== undefined && !againstComputer) throw new Refused(words.markup('kiumbi-against-whom'));
    const wantsGm = asked.solo === true && !againstComputer && !isGm(campaign, user.userId);
    const other = opponentId ?? (wantsGm ? campaign?.gms[0]?.userId : undefined);
    if (wantsGm && !isGm(campaign, other ?? '')) throw new Refused(words.markup('kiumbi-solo-needs-gm'));

    const options: MatchOptions = { ...asked, open: !campaign || asked.open === true };
    const [challenger, opponent] = [user.userId, other ?? ''].map((id) => playsOtherHero(campaign, options, id));
    if (againstComputer || challenger !== opponent) options.solo ??= true;
    const { key } = requireOffer(await candidateOf(context, options, user.userId), asked.deck?.toString());
    return { options: asked.deck === undefined ? options : { ...options, deck: key }, opponentId: other };
  },

  terms(options, words) {
    const { rest, mana, open } = rulesSchema.parse(options);
    const ids = [options.solo && 'terms-solo', open && 'terms-open', `rest-${rest}`, `mana-${mana}`];
    return ids.flatMap((id) => (id ? words.text(`kiumbi-${id}`) : []));
  },

  makeSetup: (options, random) => ({
    pool: kiumbiContent(),
    options: rulesSchema.parse(options),
    heroes: { south: withStarterDeck(options.deck, random), north: withStarterDeck(options.against, random) },
    starter: options.solo ? 'south' : null,
  }),

  async prepare(context, options, entrants) {
    const campaign = await campaignHere(context);
    const pool = await poolOn(await shelfHere(context));
    const notes: MatchOptions = campaign ? { campaign: campaign.id } : {};
    const heroes: Partial<Record<Side, Entrant>> = {};
    const players: Side[] = [];
    for (const [order, side] of SIDES.entries()) {
      const entrant = entrants[order];
      if (!entrant || entrant.isComputer) continue;
      const { player, brings } = entrant;
      const candidate = await candidateOf(context, options, player.userId);
      heroes[side] = await enter(candidate, requireOffer(candidate, brings, factions[order]?.id), brings !== undefined);
      if (!candidate.lent) notes[side] = player.userId;
      if (entrants[1].isComputer || !playsOtherHero(campaign, options, player.userId)) players.push(side);
    }
    const starter = players.length === 1 && options.solo !== false ? players[0] : undefined;
    return {
      notes,
      makeSetup: (random) => ({
        pool,
        options: rulesSchema.parse(options),
        heroes: { south: heroes.south as Entrant, north: heroes.north ?? withStarterDeck(options.against, random) },
        starter: starter ?? null,
      }),
    };
  },

  trials: {
    optionsFor(number) {
      const pairs = factions.flatMap((one) =>
        factions.filter((other) => other !== one).map((other) => ({ deck: one.id, against: other.id })),
      );
      // The two seats change places from one match to the next, so each pair is played twice.
      return pairs[Math.floor(number / 2) % pairs.length] ?? {};
    },
    fielded: (view, seat) => [view.heroes[seat as Side].faction],
  },
};

function withStarterDeck(factionId: unknown, random: Random): Entrant {
  const faction = factions.find(({ id }) => id === factionId) ?? pick(random, factions);
  return entrantOf(newHero(faction), faction.deck);
}
