/** Checks a challenge, and settles who would play the NPC. */
import { isGm } from '../../src/campaign/campaign.ts';
import { duellingOf } from '../../src/campaign/petal.ts';
import { LANGUAGES } from '../../src/engine/names.ts';
import type { MatchOptions } from '../../src/table/schemas.ts';
import { campaignHere } from '../campaign/access.ts';
import type { Context } from '../kit/context.ts';
import type { Given } from '../kit/given.ts';
import { type Choice, Refused } from '../kit/message.ts';
import type { Proposed, Vetted } from '../match/starting.ts';
import { candidateNamed, candidatesFor, choicesAmong } from './candidates.ts';
import { requireProfile } from './enrol.ts';
import { NAMED_OPTIONS, optionsSchema } from './options.ts';

export async function vet(
  context: Context,
  { options: asked, opponentId, againstComputer }: Proposed,
): Promise<Vetted> {
  const { user, words, transaction } = context;
  const campaign = await campaignHere(context);
  const duelling = campaign && (await duellingOf(transaction, campaign.id));
  const options: MatchOptions = {
    ...(duelling?.attacks && { attacks: duelling.attacks }),
    ...(duelling?.successOn && { 'success-on': duelling.successOn }),
    ...asked,
  };
  for (const option of NAMED_OPTIONS) {
    if (asked[option] === undefined) continue;
    const { value, names } = candidateNamed(
      context,
      await candidatesFor(context, option),
      String(asked[option]).trim(),
    );
    if (campaign) await requireProfile(context, campaign, value);
    options[option] = value;
    for (const language of LANGUAGES) options[`${option}-${language}`] = names[language];
  }

  // Whoever brings a duellist of their own is a player. Otherwise a GM, or whoever names one, plays the NPC.
  const { duellist, npc } = optionsSchema.parse(options);
  const mayNarrate = campaign ? isGm(campaign, user.userId) : npc !== undefined;
  if (againstComputer) return { options };
  if (mayNarrate && !duellist) return { options: { ...options, starterPlaysNpc: true } };
  if (!campaign || !npc) return { options };
  const gm = campaign.gms.find(({ userId }) => userId !== user.userId && userId === (opponentId ?? userId));
  if (!gm) throw new Refused(words.markup('petal-refused-npc-needs-gm'));
  return { options, opponentId: gm.userId };
}

export async function suggest(context: Context, given: Given, name: string): Promise<Choice[]> {
  const option = NAMED_OPTIONS.find((each) => each === name);
  return option ? choicesAmong(context, await candidatesFor(context, option), given.text(option)) : [];
}
