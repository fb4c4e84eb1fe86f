import type { ComponentChildren, VNode } from 'preact';
import { formatSize } from '../formats.ts';
import { IconButton } from '../kit/icon.tsx';
import { usePage } from '../page.ts';

interface PickerProps {
  label: string;
  look: string;
  multiple: boolean;
  onPick(files: File[]): void;
  children: ComponentChildren;
  id?: string;
}

export function FilePicker({ label, look, multiple, onPick, children, id }: PickerProps): VNode {
  return (
    <label class={`file-picker ${look}`} title={label}>
      {children}
      <input
        id={id}
        type="file"
        aria-label={label}
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          onPick([...(input.files ?? [])]);
          // Or the same file could not be picked again after it is removed.
          input.value = '';
        }}
      />
    </label>
  );
}

export function FileChips({ files, onChange }: { files: File[]; onChange(files: File[]): void }): VNode | null {
  const { t, screen } = usePage();
  if (files.length === 0) return null;
  return (
    <ul class="file-chips">
      {files.map((file) => (
        <li key={file}>
          <span>
            {file.name} <small>{formatSize(screen.me.language, file.size)}</small>
          </span>
          <IconButton
            name="close"
            label={t('remove-file', { name: file.name })}
            onClick={() => onChange(files.filter((other) => other !== file))}
          />
        </li>
      ))}
    </ul>
  );
}
