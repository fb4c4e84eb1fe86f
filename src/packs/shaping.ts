/** From a tree of text to the value that a schema expects, remembering where each part was written. */
import { LANGUAGES } from '../engine/names.ts';
import { nearNamed } from '../engine/near-names.ts';
import { cleanName } from '../files/clean-text.ts';
import type { Entry, Piece, Tree } from '../files/document.ts';
import { type Parsed, type Place, type Problem, problem, refusal } from '../files/problem.ts';
import { sameEverywhere } from './pack.ts';
import { iconIn, scalarIn, whyNoScalar } from './scalars.ts';
import { choicesOf, formsOf, isTranslated, keyCalled, keysOf, type Shape, shapeAt } from './shape.ts';

export type Path = readonly PropertyKey[];
type Keyed = Extract<Tree, { entries: Entry[] }>;

export class Shaping {
  readonly problems: { path: Path; problem: Problem }[] = [];
  readonly #written = new Map<string, Tree>();
  /** The paths whose values could not be read. */
  readonly #lost: Path[] = [];

  constructor(private readonly root: Shape) {}

  /** Undefined for what has a problem. */
  read(tree: Tree, shape: Shape = this.root, path: Path = []): unknown {
    this.#written.set(path.join('/'), tree);
    const forms = formsOf(shape, this.root);
    const list = forms.find(({ type }) => type === 'array');
    const keyed = forms.filter(({ type }) => type === 'object');
    if ('text' in tree) return this.#piece(tree, forms, path);
    if ('items' in tree && list) return this.#list(tree.items, list, path);
    if ('entries' in tree && keyed.length > 0) return this.#keyed(tree, keyed, path);
    if (list) return this.#list([tree], list, path);
    return this.#take(refusal(keyed.length > 0 ? 'not-a-list' : 'not-a-value', tree.place), path);
  }

  /** What was written at a path, or else the nearest thing that holds it. */
  writtenAt(path: Path): { place: Place; text: string; isThere: boolean } {
    const tree = this.#written.get(path.join('/'));
    if (tree) return { place: tree.place, text: 'text' in tree ? tree.text : '', isThere: true };
    return { ...this.writtenAt(path.slice(0, -1)), isThere: false };
  }

  isLost(path: Path): boolean {
    return this.#lost.some((lost) => lost.every((key, at) => key === path[at]));
  }

  #piece(piece: Piece, forms: Shape[], path: Path): unknown {
    if (path.at(-1) === 'icon' && forms.every((form) => !form.enum)) return this.#take(iconIn(piece), path);
    const scalar = scalarIn(piece.text, forms);
    if (scalar !== undefined) return LANGUAGES.some((one) => one === path.at(-1)) ? cleanName(piece.text) : scalar;
    if (forms.some(isTranslated)) {
      for (const language of LANGUAGES) this.#written.set([...path, language].join('/'), piece);
      return sameEverywhere(cleanName(piece.text));
    }
    const list = forms.find(({ type }) => type === 'array');
    if (!list) return this.#take(whyNoScalar(piece, forms), path);
    const isOfChoices = formsOf(list.items ?? {}, this.root).some((form) => choicesOf(form).length > 0);
    const texts = piece.text.split(isOfChoices ? /[\n,]/ : '\n').filter((text) => text.trim() !== '');
    return this.#list(
      texts.map((text) => ({ ...piece, text })),
      list,
      path,
    );
  }

  #list(items: Tree[], form: Shape, path: Path): unknown[] {
    return items.map((item, at) => this.read(item, form.prefixItems?.[at] ?? form.items ?? {}, [...path, at]));
  }

  #keyed(tree: Keyed, forms: Shape[], path: Path): unknown {
    const form = this.#formFor(tree, forms, path);
    if (!form) return undefined;
    const keys = keysOf(form);
    const values = new Map<string, unknown>();
    for (const { key: written, value } of tree.entries) {
      const key = keys
        ? (keyCalled(keys, written.text) ?? this.#unknown(written, keys, path))
        : cleanName(written.text);
      if (key === undefined || isEmpty(value)) continue;
      if (values.has(key)) this.#note(problem('repeated-item', written.place, { value: written.text }), path);
      else values.set(key, this.read(placedAt(written, value), shapeAt(form, key), [...path, key]));
    }
    if (isTranslated(form) && values.size > 0) {
      const usual = values.has('en') ? 'en' : LANGUAGES.find((language) => values.has(language));
      for (const language of LANGUAGES.filter((one) => !values.has(one))) {
        values.set(language, values.get(`${usual}`));
        this.#written.set([...path, language].join('/'), this.#written.get([...path, usual].join('/')) ?? tree);
      }
    }
    return Object.fromEntries(values);
  }

  /** Among several forms: those that the key which tells them apart allows, and then the one with the likest keys. */
  #formFor(tree: Keyed, forms: Shape[], path: Path): Shape | undefined {
    if (forms.length === 1) return forms[0];
    const formsAt = (form: Shape, key: string): Shape[] => formsOf(shapeAt(form, key), this.root);
    const telling = keysOf(forms[0] ?? {})?.find((key) =>
      forms.every((form) => formsAt(form, key).every((one) => choicesOf(one).length > 0)),
    );
    const told = telling && tree.entries.find(({ key }) => keyCalled([telling], key.text))?.value;
    let allowed = forms;
    if (telling && told && 'text' in told) {
      allowed = forms.filter((form) => scalarIn(told.text, formsAt(form, telling)) !== undefined);
      const all = forms.flatMap((form) => formsAt(form, telling));
      if (allowed.length === 0) return this.#take(whyNoScalar(told, all), path);
    } else if (telling && forms.every(({ required }) => required?.includes(telling))) {
      return this.#take(refusal('missing', tree.place, { key: telling }), path);
    }
    const misfits = (form: Shape): number => {
      const known = tree.entries.map(({ key }) => keyCalled(keysOf(form) ?? [key.text], key.text));
      return known.filter((key) => !key).length + (form.required ?? []).filter((key) => !known.includes(key)).length;
    };
    return allowed.toSorted((one, other) => misfits(one) - misfits(other))[0];
  }

  /** A misspelt key is one mistake: the right key is not missed as well. */
  #unknown(written: Piece, keys: string[], path: Path): undefined {
    const { problem, meant } = unknownKey(written, keys);
    this.#note(problem, path);
    if (meant) this.#lost.push([...path, meant]);
    return undefined;
  }

  #take<Value>(parsed: Parsed<Value>, path: Path): Value | undefined {
    if (parsed.ok) return parsed.value;
    for (const one of parsed.problems) this.#note(one, path);
    this.#lost.push(path);
    return undefined;
  }

  #note(problem: Problem, path: Path): void {
    this.problems.push({ path, problem });
  }
}

export function unknownKey({ text: value, place }: Piece, keys: string[]): { problem: Problem; meant?: string } {
  const [meant] = nearNamed(keys, (key) => [key], value.slice(0, 60));
  return meant
    ? { meant, problem: problem('misspelt-key', place, { value, key: meant }) }
    : { problem: problem('stray-key', place, { value, choices: keys }) };
}

export function isEmpty(tree: Tree): boolean {
  return 'text' in tree && tree.text.trim() === '';
}

/** A list or a mapping is pointed to by its key, which may be a line above it. */
function placedAt(key: Piece, value: Tree): Tree {
  return 'text' in value ? value : { ...value, place: key.place };
}
