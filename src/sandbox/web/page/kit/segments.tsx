import type { VNode } from 'preact';
import type { Option } from '../../protocol.ts';

interface Props {
  legend: string;
  options: Option[];
  value: string;
  onChange(value: string): void;
}

/** A choice among a few, all of them in sight. */
export function Segments({ legend, options, value, onChange }: Props): VNode {
  return (
    <fieldset class="segments">
      <legend>{legend}</legend>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}
