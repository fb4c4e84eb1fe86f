import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Field, Outcome } from '../../protocol.ts';
import { formatSize } from '../formats.ts';
import { Icon } from '../kit/icon.tsx';
import { Select } from '../kit/select.tsx';
import { usePage } from '../page.ts';
import type { Entries } from './checks.ts';
import { FileChips, FilePicker } from './files.tsx';
import { SuggestingInput } from './suggesting-input.tsx';

interface Props {
  field: Field;
  entries: Entries;
  onChange(entries: Entries): void;
  problem?: string | undefined;
  suggest?: ((typed: string) => Promise<Outcome>) | undefined;
}

export function FieldRow(props: Props): VNode {
  const { t } = usePage();
  const { field, problem } = props;
  const id = useId();
  return (
    <fieldset class={`field field-${field.kind}`} aria-describedby={`${id}-about`}>
      <div class="caption">
        <label for={id}>{field.label}</label>
        {field.required && <span class="required">{t('required')}</span>}
        <small id={`${id}-about`}>{field.description}</small>
      </div>
      <Input {...props} id={id} />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </fieldset>
  );
}

function Input({ id, field, entries, onChange, suggest }: Props & { id: string }): VNode {
  const { t, screen } = usePage();
  const { label } = field;
  const texts = entries.filter((entry) => typeof entry === 'string');
  const [value = ''] = texts;
  switch (field.kind) {
    case 'menu':
      return <Select id={id} menu={field} label={label} picked={texts} onChange={onChange} />;
    case 'checkbox':
      return (
        <input
          id={id}
          type="checkbox"
          checked={value === 'true'}
          onChange={({ currentTarget }) => onChange([String(currentTarget.checked)])}
        />
      );
    case 'files': {
      const files = entries.filter((entry) => entry instanceof File);
      const multiple = field.max > 1;
      const add = (picked: File[]): void => onChange(multiple ? [...files, ...picked] : picked);
      return (
        <>
          <FilePicker id={id} label={label} look="box" multiple={multiple} onPick={add}>
            {t('choose-file', { each: formatSize(screen.me.language, screen.limits.fileBytes) })}
            <Icon name="plus" />
          </FilePicker>
          <FileChips files={files} onChange={onChange} />
        </>
      );
    }
    case 'text': {
      if (field.suggests && suggest) {
        return <SuggestingInput {...{ id, label, value, suggest }} onChange={(text) => onChange([text])} />;
      }
      const onInput = (event: { currentTarget: { value: string } }): void => onChange([event.currentTarget.value]);
      const shared = { id, value, onInput, class: 'box', placeholder: field.placeholder };
      // A phone's numeric keypad has no minus sign.
      const inputMode = (field.number?.least ?? -1) >= 0 ? 'decimal' : 'text';
      return field.long ? (
        <textarea {...shared} rows={5} />
      ) : (
        <input {...shared} inputMode={inputMode} autocomplete="off" />
      );
    }
  }
}
