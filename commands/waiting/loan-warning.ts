/** A loan that would open private scenes to the borrower cannot be taken back, so the GM is asked first. */
import { z } from 'zod';
import { type Campaign, newId } from '../../src/campaign/campaign.ts';
import type { RecordKind } from '../../src/store/records.ts';
import { playerSchema } from '../../src/table/schemas.ts';
import { channelMention, md, userMention } from '../../src/text/markup.ts';
import type { Context } from '../kit/context.ts';
import { type Button, Refused, type Reply } from '../kit/message.ts';
import { LEND_ANYWAY } from './controls.ts';
import { loanOf, scenesOpenedBy } from './loans.ts';

/** So many fit in a message, with the longest titles. */
const MOST_NAMED = 12;

const planSchema = z.object({
  campaignId: z.int(),
  characterIds: z.array(z.int()),
  to: playerSchema,
  /** The player to mark away as well. */
  absentId: z.string().optional(),
  /** The private scenes that the GM has been warned of. */
  sceneIds: z.array(z.int()),
});
export type LoanPlan = z.infer<typeof planSchema>;

const warnedSchema = planSchema.extend({ id: z.int() });
/** A GM has one in a server. */
const WARNED: RecordKind<z.infer<typeof warnedSchema>> = { name: 'loan-plan', format: 1, schema: warnedSchema };

/** Undefined if the loan opens no private scene but those that the GM knows of. */
export async function warningOf(context: Context, campaign: Campaign, plan: LoanPlan): Promise<Reply | undefined> {
  const { transaction, user, words } = context;
  const entries = campaign.roster.filter(({ id }) => plan.characterIds.includes(id));
  const lenderIds = new Set(entries.flatMap((entry) => loanOf(campaign, entry)?.lenderId ?? entry.ownerId ?? []));
  const opened = await Promise.all([...lenderIds].map((id) => scenesOpenedBy(context, campaign, id, plan.to.userId)));
  const unknown = opened.flat().filter(({ id, isPublic }) => !isPublic && !plan.sceneIds.includes(id));
  const named = unknown.slice(0, MOST_NAMED);
  if (named.length === 0) return undefined;

  const id = await newId(transaction);
  transaction.put(WARNED, user.userId, { ...plan, id, sceneIds: [...plan.sceneIds, ...named.map((each) => each.id)] });
  const lines = [
    words.markup('loan-opens-scenes', { player: userMention(plan.to.userId) }),
    ...named.map(({ title, channelId }) => md`- **${title}** · ${channelMention(channelId)}`),
  ];
  const button: Button = { id: LEND_ANYWAY.id(id), label: words.text('loan-button-anyway'), style: 'danger' };
  return { to: 'panel', message: { lines, rows: [[button]] } };
}

export async function takePlan({ transaction, user, words }: Context, id: number): Promise<LoanPlan> {
  const plan = await transaction.get(WARNED, user.userId);
  if (plan?.id !== id) throw new Refused(words.markup('loan-plan-stale'));
  transaction.delete(WARNED, user.userId);
  return plan;
}
