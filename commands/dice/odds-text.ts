import { barsOf } from '../../renderers/dice/bars.ts';
import {
  chanceText,
  estimateSentence,
  type OddsOptions,
  type Sentence,
  shortNotation,
  summaryOf,
  targetSentence,
} from '../../renderers/dice/summary.ts';
import type { Expression } from '../../src/dice/expression.ts';
import type { Odds } from '../../src/dice/odds.ts';
import { joined, type Markup, md } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';

const LONGEST_BAR = 40;

/** A few lines, of 1,000 characters at most. */
export function oddsText(expression: Expression, odds: Odds, options: OddsOptions): Markup {
  const { words } = options;
  const said = ({ id, values }: Sentence): Markup => words.markup(id, values);
  const target = targetSentence(odds, options);
  const estimate = estimateSentence(odds);
  const lines = [
    md`**${shortNotation(expression)}**`,
    joined(summaryOf(odds, words).map(said), ' '),
    target && md`**${said(target)}**`,
    estimate && said(estimate),
  ];
  return joined(
    lines.filter((line) => line !== undefined),
    '\n',
  );
}

/** In English, with a chart, for a terminal. */
export function plainOddsText(odds: Odds): string {
  const words = wordsIn('en');
  const sentences = [...summaryOf(odds, words), estimateSentence(odds)].filter((sentence) => sentence !== undefined);
  const { bars, first, stride, totalsPerBar } = barsOf(odds, undefined);
  const rows = bars.flatMap(({ chance }, index) => {
    const least = first + index * totalsPerBar * stride;
    const most = Math.min(least + (totalsPerBar - 1) * stride, odds.max ?? Infinity);
    return chance > 0 ? { totals: most > least ? `${least} to ${most}` : String(least), chance } : [];
  });
  const width = Math.max(...rows.map(({ totals }) => totals.length));
  const tallest = Math.max(...rows.map(({ chance }) => chance));
  const lines = rows.map(({ totals, chance }) => {
    const bar = '█'.repeat(Math.round((LONGEST_BAR * chance) / tallest));
    return `${totals.padStart(width)} ${chanceText(chance, odds, words).padStart(7)} ${bar}`.trimEnd();
  });
  return [...lines, '', ...sentences.map(({ id, values }) => words.text(id, values))].join('\n');
}
