// A list of options whose focus stays on the box that opened it. Menus, suggestions and the composer share it.
import type { RefObject, VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Option } from '../../protocol.ts';
import { Icon } from './icon.tsx';

interface List {
  id: string;
  options: Option[];
  /** The index of the option that Enter would pick, or -1. */
  active: number;
  pick(option: Option): void;
  /** For the box that has the focus. */
  aria: { 'aria-controls'?: string; 'aria-activedescendant'?: string };
  /** Whether the key was the list's. */
  handleKey(event: KeyboardEvent): boolean;
}

/** The list is open while it has options. */
export function useList(options: Option[], pick: (option: Option) => void, close: () => void, first = -1): List {
  const id = useId();
  const [chosen, setChosen] = useState<string>();
  const found = options.findIndex(({ value }) => value === chosen);
  const active = found < 0 ? first : found;
  const isOpen = options.length > 0;
  const option = options[active];
  useLayoutEffect(() => setChosen(undefined), [isOpen]);
  const handleKey = (event: KeyboardEvent): boolean => {
    if (!isOpen || event.isComposing) return false;
    if (event.key === 'ArrowDown') setChosen(options[(active + 1) % options.length]?.value);
    else if (event.key === 'ArrowUp') setChosen(options.at(Math.max(active, 0) - 1)?.value);
    else if (event.key === 'Escape') close();
    else if (event.key === 'Enter' && option) pick(option);
    else return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  };
  const aria: List['aria'] = {
    ...(isOpen && { 'aria-controls': id }),
    ...(option && { 'aria-activedescendant': `${id}-${active}` }),
  };
  return { id, options, active, pick, aria, handleKey };
}

/** Closes on a click or a Tab that lands elsewhere. Closing on blur would move the page under a finger that is down. */
export function useCloseOutside(close: () => void): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const check = (event: Event): void => {
      if (ref.current && !event.composedPath().includes(ref.current)) close();
    };
    const listening = new AbortController();
    for (const name of ['click', 'keyup']) document.addEventListener(name, check, listening);
    return () => listening.abort();
  });
  return ref;
}

interface Props {
  list: List;
  label: string;
  picked?: string[];
  isMultiple?: boolean;
}

export function Listbox({ list, label, picked = [], isMultiple = false }: Props): VNode {
  const { id, options, active, pick } = list;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void ref.current?.parentElement?.scrollIntoView({ block: 'nearest' }), []);
  useLayoutEffect(() => void ref.current?.children[active]?.scrollIntoView({ block: 'nearest' }), [active]);
  return (
    <div
      ref={ref}
      id={id}
      class="listbox"
      role="listbox"
      tabIndex={-1}
      aria-label={label}
      aria-multiselectable={isMultiple}
    >
      {options.map((option, index) => (
        <button
          key={option.value}
          id={`${id}-${index}`}
          type="button"
          role="option"
          tabIndex={-1}
          class={index === active ? 'active' : undefined}
          aria-selected={picked.includes(option.value)}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => pick(option)}
        >
          <span>
            <b>{option.label}</b> {option.description && <small>{option.description}</small>}
          </span>
          <span class="tick">{picked.includes(option.value) && <Icon name="check" />}</span>
        </button>
      ))}
    </div>
  );
}
