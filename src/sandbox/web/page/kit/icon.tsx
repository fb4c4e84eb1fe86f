import type { VNode } from 'preact';

/** Strokes on a grid of 24. */
const PATHS = {
  bars: 'M4 7h16M4 12h16M4 17h16',
  close: 'M6 6l12 12M18 6L6 18',
  plus: 'M12 5v14M5 12h14',
  check: 'M5 13l4.5 4.5L19 7',
  down: 'M6 9l6 6 6-6',
  next: 'M5 12h14M13 6l6 6-6 6',
  send: 'M12 19V5M6 11l6-6 6 6',
  more: 'M5 12h.5M12 12h.5M19 12h.5',
  slash: 'M15 5L9 19',
  clock: 'M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2',
  globe: 'M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3',
  file: 'M6 3h8l4 4v14H6zM12 10v7M9 14l3 3 3-3',
  spark: 'M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z',
  text: 'M10 4L8 20M16 4l-2 16M5 9h15M4 15h15',
  thread: 'M6 4v7a4 4 0 004 4h9M15 11l4 4-4 4',
  forum: 'M4 4h16v6H4zM4 14h16v6H4z',
  category: 'M3 6h7l2 3h9v10H3z',
  dm: 'M3 6h18v12H3zM3 7l9 7 9-7',
};

type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({ name, label, onClick }: { name: IconName; label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={name} />
    </button>
  );
}
