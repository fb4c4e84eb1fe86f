import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Option, Outcome } from '../../protocol.ts';
import { Listbox, useCloseOutside, useList } from '../kit/listbox.tsx';
import { FailureNote } from '../kit/notes.tsx';
import { usePage } from '../page.ts';

const TYPING_PAUSE_MS = 120;

interface Props {
  id: string;
  label: string;
  value: string;
  onChange(value: string): void;
  suggest(typed: string): Promise<Outcome>;
}

/** A text box that asks the bot for suggestions. A picked one shows its name, and stands for its value. */
export function SuggestingInput({ id, label, value, onChange, suggest }: Props): VNode {
  const { t } = usePage();
  const [isOpen, setOpen] = useState(false);
  const [answer, setAnswer] = useState<Outcome>();
  const [picked, setPicked] = useState<Option>();
  const isPicked = picked?.value === value;
  const query = isPicked ? '' : value;
  useEffect(() => {
    if (!isOpen) return setAnswer(undefined);
    let isWanted = true;
    const timer = setTimeout(() => suggest(query).then((next) => isWanted && setAnswer(next)), TYPING_PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [isOpen, query]);
  const pick = (option: Option): void => {
    setPicked(option);
    setOpen(false);
    onChange(option.value);
  };
  const list = useList((isOpen && answer?.suggestions) || [], pick, () => setOpen(false));
  const ref = useCloseOutside(() => setOpen(false));
  return (
    <div ref={ref} class="select">
      <input
        {...list.aria}
        role="combobox"
        aria-expanded={list.options.length > 0}
        aria-autocomplete="list"
        id={id}
        type="text"
        class="box"
        autocomplete="off"
        value={isPicked ? picked.label : value}
        onFocus={() => setOpen(true)}
        onClick={() => setOpen(true)}
        onKeyDown={list.handleKey}
        onInput={({ currentTarget }) => {
          setPicked(undefined);
          setOpen(true);
          onChange(currentTarget.value);
        }}
      />
      {list.options.length > 0 && <Listbox list={list} label={label} />}
      {answer?.suggestions?.length === 0 && <small role="status">{t('no-suggestions')}</small>}
      <FailureNote failure={answer?.failure} />
    </div>
  );
}
