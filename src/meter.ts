/** What the bot tells of its work, for whoever counts it. No label is ever an id or anyone's text. */
export interface Meter {
  interaction(kind: string, outcome: InteractionOutcome, seconds: number): void;
  job(kind: string, outcome: 'done' | 'failed', seconds: number): void;
}

export type InteractionOutcome = 'done' | 'refused' | 'limited' | 'store-down' | 'damaged' | 'failed' | 'answer-lost';

export const NO_METER: Meter = { interaction() {}, job() {} };

export function secondsSince(start: number): number {
  return (performance.now() - start) / 1000;
}
