import type { z } from 'zod';
import type { Job, LeasedJob } from '../store/store.ts';

/** One sort of work to be done later, by any process, at least once. */
export interface JobKind<Payload> {
  /** The first part of its jobs' ids. */
  name: string;
  schema: z.ZodType<Payload>;
}

export interface JobHandler {
  name: string;
  run(job: LeasedJob): Promise<void>;
}

/** Jobs of one kind with the same key replace each other. */
export function jobOf<Payload>(kind: JobKind<Payload>, key: string, due: number, payload: Payload): Job {
  return { id: `${kind.name}/${key}`, due, payload: JSON.stringify(payload) };
}

export function isJobOf(kind: { name: string }, job: Job): boolean {
  return job.id.startsWith(`${kind.name}/`);
}

export function handleJobs<Payload>(
  kind: JobKind<Payload>,
  run: (scope: string, payload: Payload) => Promise<void>,
): JobHandler {
  return { name: kind.name, run: async (job) => run(job.scope, kind.schema.parse(JSON.parse(job.payload))) };
}
