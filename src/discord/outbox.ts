/** A public answer that reports a change is also saved as a job, in case the answer itself never arrives. */
import { z } from 'zod';
import { BUTTON_STYLES, type Notice } from '../../commands/kit/message.ts';
import type { Job } from '../store/store.ts';
import { handleJobs, type JobHandler, type JobKind, jobOf } from '../table/jobs.ts';
import { Markup } from '../text/markup.ts';
import type { Interaction } from './interaction.ts';
import type { Sender } from './sender.ts';

const buttonSchema = z.object({
  id: z.string(),
  label: z.string(),
  style: z.enum(BUTTON_STYLES).optional(),
  disabled: z.boolean().optional(),
});

const owedSchema = z.object({
  interactionId: z.string(),
  channelId: z.string(),
  lines: z.array(z.string()),
  pings: z.array(z.string()).optional(),
  rows: z.array(z.array(buttonSchema)).optional(),
});

export const POST_NOTICE: JobKind<z.infer<typeof owedSchema>> = { name: 'notice', schema: owedSchema };

export function noticeJob({ id, channelId }: Interaction, { lines, pings, rows }: Notice, now: number): Job {
  const sources = lines.map(({ source }) => source);
  return jobOf(POST_NOTICE, id, now, { interactionId: id, channelId, lines: sources, pings, rows });
}

export function postNotices(sender: Sender): JobHandler {
  return handleJobs(POST_NOTICE, async (_scope, { interactionId, channelId, lines, ...rest }) => {
    await sender.post(channelId, { ...rest, lines: lines.map((source) => new Markup(source)) }, interactionId);
  });
}
