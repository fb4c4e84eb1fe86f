import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Menu, Option } from '../../protocol.ts';
import { usePage } from '../page.ts';
import { Icon } from './icon.tsx';
import { Listbox, useCloseOutside, useList } from './listbox.tsx';

interface Props {
  menu: Menu;
  label: string;
  picked: string[];
  /** After each pick. */
  onChange(picked: string[]): void;
  /** After the pick, or where there can be several, after Done. */
  onDone?(picked: string[]): void;
  id?: string;
  disabled?: boolean;
  isBusy?: boolean;
}

export function defaultsOf({ options }: Menu): string[] {
  return options.filter((option) => option.default).map(({ value }) => value);
}

export function Select({ menu, label, picked, onChange, onDone, id, disabled, isBusy }: Props): VNode {
  const { t } = usePage();
  const { options, min, max, placeholder } = menu;
  const [isOpen, setOpen] = useState(false);
  const box = useRef<HTMLButtonElement>(null);
  const finish = (values: string[]): void => {
    setOpen(false);
    box.current?.focus({ preventScroll: true });
    onDone?.(values);
  };
  const pick = ({ value }: Option): void => {
    const others = picked.filter((other) => other !== value);
    const isRemoved = picked.includes(value) && (max > 1 || min === 0);
    const next = isRemoved ? others : [...(max > 1 ? others : []), value];
    onChange(next);
    if (max === 1) finish(next);
  };
  const list = useList(isOpen ? options : [], pick, () => setOpen(false));
  const ref = useCloseOutside(() => setOpen(false));
  const chosen = options.filter(({ value }) => picked.includes(value)).map((option) => option.label);
  return (
    <div ref={ref} class="select">
      <button
        {...list.aria}
        role="combobox"
        aria-expanded={isOpen}
        ref={box}
        id={id}
        type="button"
        class={chosen.length ? 'box' : 'box empty'}
        aria-label={label}
        aria-busy={isBusy}
        disabled={disabled}
        onClick={() => setOpen(!isOpen)}
        onKeyDown={(event) => list.handleKey(event) || (event.key === 'ArrowDown' && setOpen(true))}
      >
        <span>{chosen.join(', ') || placeholder || t('choose')}</span>
        <Icon name="down" />
      </button>
      {isOpen && <Listbox list={list} label={label} picked={picked} isMultiple={max > 1} />}
      {isOpen && max > 1 && (
        <footer>
          <small>
            {t(min === max ? 'pick-exactly' : 'pick-between', { min, max })} · {t('picked', { count: picked.length })}
          </small>
          <button
            type="button"
            class="button primary"
            disabled={picked.length < min || picked.length > max}
            onClick={() => finish(picked)}
          >
            {t('done')}
          </button>
        </footer>
      )}
    </div>
  );
}
