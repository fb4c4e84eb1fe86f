import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Act, Field, Outcome, Values } from '../../protocol.ts';
import { FailureNote } from '../kit/notes.tsx';
import { defaultsOf } from '../kit/select.tsx';
import { useAction, usePage } from '../page.ts';
import { type Entries, problemWith } from './checks.ts';
import { FieldRow } from './field.tsx';

interface Props {
  fields: Field[];
  submitLabel: string;
  actOf(values: Values<File>): Act<File>;
  onDone(): void;
  /** What was already typed. Its problems show at once. */
  given?: Values<File> | undefined;
  /** Gets the other fields that are rightly filled in, and the one being typed last. */
  suggest?(values: Values<File>): Promise<Outcome>;
}

/** The fields of a command, a modal or one of the page's own dialogs. */
export function Form({ fields, submitLabel, actOf, onDone, given, suggest }: Props): VNode {
  const page = usePage();
  const { pending, failure, perform } = useAction();
  const [changed, setChanged] = useState(given ?? {});
  const [tries, setTries] = useState(given ? 1 : 0);
  const ref = useRef<HTMLFormElement>(null);
  useEffect(() => void ref.current?.querySelector('.problem')?.scrollIntoView({ block: 'nearest' }), [tries]);
  const entriesOf = (field: Field): Entries => (changed[field.id] ?? initialOf(field)).filter(Boolean);
  const valuesOf = (some: Field[]): Values<File> => Object.fromEntries(some.map((one) => [one.id, entriesOf(one)]));
  const problemOf = (field: Field): string | undefined => problemWith(page, field, entriesOf(field));
  const context = (typing: Field): Values<File> =>
    valuesOf(fields.filter((field) => field !== typing && field.kind !== 'files' && !problemOf(field)));
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    setTries(tries + 1);
    if (!fields.some(problemOf) && (await perform(actOf(valuesOf(fields))))) onDone();
  };
  return (
    <form ref={ref} class="form" onSubmit={submit}>
      <div class="fields">
        {fields.map((field) => (
          <FieldRow
            key={field.id}
            field={field}
            entries={entriesOf(field)}
            onChange={(entries) => setChanged((before) => ({ ...before, [field.id]: entries }))}
            problem={tries > 0 ? problemOf(field) : undefined}
            suggest={suggest && ((typed) => suggest({ ...context(field), [field.id]: [typed] }))}
          />
        ))}
      </div>
      <FailureNote failure={failure} />
      <button type="submit" class="button primary" aria-busy={pending !== undefined}>
        {submitLabel}
      </button>
    </form>
  );
}

function initialOf(field: Field): Entries {
  if (field.kind === 'menu') return defaultsOf(field);
  return field.kind === 'files' ? [] : [String(field.value ?? '')];
}
