/** How much of a card file is refereed, as figures and in words. */
import type { Words } from '../../../text/words.ts';
import { cleanName } from '../../clean-text.ts';
import { type Marked, REASONS } from './marks.ts';

/** Records that are a GM's to mend are named, up to this many for each reason. */
const MOST_NAMED = 3;
const FAULTS: readonly string[] = ['malformed', 'repeated'];

export interface Tally {
  records: number;
  refereed: number;
  manual: number;
  unsupported: number;
  /** Different names among the refereed. */
  names: number;
  reasons: Record<keyof typeof REASONS, Record<string, number>>;
  /** Every record, in the file's order. */
  cards: Marked[];
}

export function tallyOf(cards: Marked[]): Tally {
  const marked = (wanted: Marked['mark']): Marked[] => cards.filter(({ mark }) => mark === wanted);
  const counted = (reasons: readonly string[]): Record<string, number> =>
    Object.fromEntries(reasons.map((reason) => [reason, having(cards, reason).length]).filter(([, count]) => count));
  return {
    records: cards.length,
    refereed: marked('refereed').length,
    manual: marked('manual').length,
    unsupported: marked('unsupported').length,
    names: new Set(marked('refereed').map(({ name }) => name.toLowerCase())).size,
    reasons: { manual: counted(REASONS.manual), unsupported: counted(REASONS.unsupported) },
    cards,
  };
}

export function reportOf(tally: Tally, words: Words): string[] {
  const reasonLine = ([reason, count]: [string, number]): string => {
    const line = words.text('will-card-file-reason', { reason: words.text(`will-card-file-why.${reason}`), count });
    return FAULTS.includes(reason) ? `${line} (${examplesOf(tally.cards, reason)})` : line;
  };
  return [
    words.text('will-card-file-records', { count: tally.records }),
    words.text('will-card-file-refereed', { count: tally.refereed, names: tally.names }),
    ...(['manual', 'unsupported'] as const).flatMap((mark) => [
      words.text(`will-card-file-${mark}`, { count: tally[mark] }),
      ...Object.entries(tally.reasons[mark]).map(reasonLine),
    ]),
  ];
}

function having(cards: readonly Marked[], reason: string): Marked[] {
  return cards.filter((card) => 'reason' in card && card.reason === reason);
}

function examplesOf(cards: readonly Marked[], reason: string): string {
  const faulty = having(cards, reason);
  const labels = faulty.slice(0, MOST_NAMED).map((card) => {
    const label = cleanName((card.id || card.name).slice(0, 40)) || `#${cards.indexOf(card) + 1}`;
    return 'detail' in card ? `${label} › ${card.detail}` : label;
  });
  return [...labels, ...(faulty.length > MOST_NAMED ? ['…'] : [])].join(', ');
}
