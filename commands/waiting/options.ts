/** The pace and the choice at the deadline, as options of `/GAME start` and `/campaign set`. */
import { z } from 'zod';
import type { Campaign } from '../../src/campaign/campaign.ts';
import type { MatchOptions } from '../../src/table/schemas.ts';
import type { Words } from '../../src/text/words.ts';
import { DEADLINE_CHOICES, PACE_HOURS } from '../../src/waiting/countdown.ts';
import { choicesFrom, type Option } from '../kit/command.ts';

export const TIMING_OPTIONS: Option[] = [
  { name: 'pace', text: 'option-campaign-pace', type: 'integer', min: 1, max: PACE_HOURS.longest },
  { name: 'deadline', text: 'option-deadline', type: 'text', choices: choicesFrom('deadline', DEADLINE_CHOICES) },
];

const timingSchema = z.object({ pace: z.int(), deadline: z.enum(DEADLINE_CHOICES) }).partial();

export function timingOf(options: MatchOptions): z.infer<typeof timingSchema> {
  return timingSchema.parse(options);
}

/** The campaign's choice goes into a challenge's terms, so that nobody forfeits by a rule that they never saw. */
export function withCampaignChoice(options: MatchOptions, campaign: Campaign | undefined): MatchOptions {
  return campaign && campaign.deadline !== 'tell' ? { deadline: campaign.deadline, ...options } : options;
}

/** Whatever is not the default. */
export function timingTerms(options: MatchOptions, words: Words): string[] {
  const { pace, deadline = 'tell' } = timingOf(options);
  return [
    ...(pace === undefined ? [] : [words.text('campaign-pace', { hours: pace })]),
    ...(deadline === 'tell' ? [] : [words.text(`deadline-${deadline}.term`)]),
  ];
}
