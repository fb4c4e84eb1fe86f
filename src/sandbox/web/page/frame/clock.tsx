import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Field } from '../../protocol.ts';
import { formatTime, UNIT_MS } from '../formats.ts';
import { problemWith } from '../forms/checks.ts';
import { FieldRow } from '../forms/field.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { FailureNote } from '../kit/notes.tsx';
import { Segments } from '../kit/segments.tsx';
import { useAction, usePage } from '../page.ts';

const LONGEST_MS = 3650 * UNIT_MS.day;

export function ClockDialog(): VNode {
  const page = usePage();
  const { t, screen } = page;
  const { pending, failure, perform } = useAction();
  const [amount, setAmount] = useState('3');
  const [unitMs, setUnitMs] = useState<number>(UNIT_MS.day);
  const [news, setNews] = useState('');
  const number = { whole: false, least: 0, most: LONGEST_MS / unitMs };
  const field: Field = {
    id: 'amount',
    label: t('amount'),
    description: '',
    required: false,
    kind: 'text',
    min: 1,
    max: 20,
    number,
  };
  const problem = problemWith(page, field, [amount]);
  const chosenMs = problem || !amount ? undefined : Math.round(Number(amount) * unitMs);

  const mover = (label: string, verb: 'wait' | 'restart', ms: number | undefined, look = ''): VNode => {
    const move = async (): Promise<void> => {
      setNews('');
      if (await perform({ verb, ms: ms ?? 0 })) setNews(t(verb === 'wait' ? 'clock-moved' : 'restarted'));
    };
    const isBusy = pending?.verb === verb && pending.ms === ms;
    return (
      <button type="button" class={`button ${look}`} disabled={ms === undefined} aria-busy={isBusy} onClick={move}>
        {label}
      </button>
    );
  };

  return (
    <Dialog title={t('clock')}>
      <p class="now" role="status">
        <b>{formatTime(screen.me.language, screen.now, 'F')}</b> <small>{news || t('clock-about')}</small>
      </p>
      <div class="buttons even">
        {mover(t('plus-hour'), 'wait', UNIT_MS.hour, 'primary')}
        {mover(t('plus-day'), 'wait', UNIT_MS.day, 'primary')}
        {mover(t('restart'), 'restart', 0)}
      </div>
      <hr />
      <div class="amount">
        <FieldRow
          field={field}
          entries={[amount]}
          problem={problem}
          onChange={(entries) => setAmount(String(entries))}
        />
        <Segments
          legend={t('unit')}
          options={Object.entries(UNIT_MS).map(([unit, ms]) => ({ value: String(ms), label: t(`unit-${unit}`) }))}
          value={String(unitMs)}
          onChange={(ms) => setUnitMs(Number(ms))}
        />
      </div>
      <div class="buttons even">
        {mover(t('move-clock'), 'wait', chosenMs)}
        {mover(t('downtime'), 'restart', chosenMs)}
      </div>
      <FailureNote failure={failure} />
    </Dialog>
  );
}
