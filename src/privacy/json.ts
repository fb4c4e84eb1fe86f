/** Looks into stored data without knowing its shape, which for a match only its game does. */
export type Fields = Record<string, unknown>;

/** Every object in a value, itself included. It does not look under the key `except`. */
export function* objectsIn(value: unknown, except?: string): Generator<Fields> {
  if (typeof value !== 'object' || value === null) return;
  if (!Array.isArray(value)) yield value as Fields;
  for (const [key, inner] of Object.entries(value)) if (key !== except) yield* objectsIn(inner, except);
}

export function textsUnder(keys: readonly string[], value: unknown): string[] {
  return [...objectsIn(value)]
    .flatMap((fields) => keys.map((key) => fields[key]))
    .filter((text): text is string => typeof text === 'string' && text !== '');
}

/** Puts `standIn` wherever one of these keys has one of these texts. */
export function blot(
  objects: Iterable<Fields>,
  keys: readonly string[],
  texts: readonly unknown[],
  standIn: string,
): void {
  for (const fields of objects) for (const key of keys) if (texts.includes(fields[key])) fields[key] = standIn;
}
