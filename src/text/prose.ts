/** Discord's markdown as a tree. `markdown.ts` reads its lines, and `inline-markdown.ts` what is inside them. */
export type Prose =
  | string
  | { kind: 'element'; tag: Tag; children: Prose[] }
  | { kind: 'numbered'; start: number; children: Prose[] }
  | { kind: 'spoiler'; children: Prose[] }
  /** Its address is as it was typed, and may have any scheme. A masked one shows other text than its address. */
  | { kind: 'link'; url: string; isMasked: boolean; children: Prose[] }
  | Reference;

/** What Discord shows as something else than was typed. */
export type Reference =
  | { kind: 'user' | 'role' | 'channel'; id: string }
  | { kind: 'everyone' | 'command'; name: string }
  | { kind: 'time'; at: number; style: string };

export type Tag = 'p' | 'h3' | 'h4' | 'h5' | 'small' | 'blockquote' | 'ul' | 'li' | 'pre' | InlineTag;
export type InlineTag = 'strong' | 'em' | 'u' | 's' | 'code';

/** With `emphasis`, headings, lists, code and masked links stay as they were typed. */
export type Syntax = 'all' | 'emphasis';

export function element<Child>(tag: Tag, children: Child[]): { kind: 'element'; tag: Tag; children: Child[] } {
  return { kind: 'element', tag, children };
}

/** Makes one string of those that follow each other. */
export function joinedUp<Node>(nodes: readonly (Node | string)[]): (Node | string)[] {
  const whole: (Node | string)[] = [];
  for (const node of nodes) {
    whole.push(typeof node === 'string' && typeof whole.at(-1) === 'string' ? `${whole.pop()}${node}` : node);
  }
  return whole;
}
