/** The items under one heading of a pack. */
import { setImmediate as breathe } from 'node:timers/promises';
import { z } from 'zod';
import { languageSchema, type Names } from '../engine/names.ts';
import type { Tree } from '../files/document.ts';
import { accepted, type Parsed, type Problem, problem } from '../files/problem.ts';
import type { Claim, Claims } from './claims.ts';
import { idFor } from './ids.ts';
import { problemsIn } from './issues.ts';
import type { Item, Section, Shelf } from './section.ts';
import { type Shape, shapeOf } from './shape.ts';
import { type Path, Shaping } from './shaping.ts';

/** As much as can be known of an item that may have mistakes. */
const labelSchema = z.object({
  id: z.string().optional().catch(undefined),
  names: z.record(languageSchema, z.string()).optional().catch(undefined),
});

export interface ItemRead {
  section: Section;
  item: Item;
  /** The problems of what it refers to, once its whole pack is on the shelf. */
  vet(shelf: Shelf): Promise<Problem[]>;
}

export async function readSection(
  section: Section,
  trees: readonly Tree[],
  claims: Claims,
): Promise<Parsed<ItemRead>[]> {
  const shape = shapeOf(section.schema);
  const results: Parsed<ItemRead>[] = [];
  for (const tree of trees) {
    results.push(readItem(section, shape, tree, claims));
    await breathe();
  }
  return results;
}

function readItem(section: Section, shape: Shape, tree: Tree, claims: Claims): Parsed<ItemRead> {
  const shaping = new Shaping(shape);
  const value = shaping.read(tree);
  const { id: givenId, names } = labelSchema.safeParse(value).data ?? {};
  const id = givenId ?? (names ? idOf(section, names, claims) : 'item');
  const checked = section.schema.safeParse(value && { ...value, id });

  const found = [...shaping.problems, ...problemsIn(checked.error?.issues ?? [], shaping)];
  if (names) {
    found.push(...clashesOf(section, { id, names }, claims, shaping));
    claims.add({ item: { id, names }, holder: { kind: 'line', line: tree.place.line ?? 1 } });
  }
  const label = names?.en ?? section.key;
  if (!checked.success || found.length > 0)
    return { ok: false, problems: found.map(({ path, problem }) => labelled(problem, label, path)) };
  const vet = async (shelf: Shelf): Promise<Problem[]> =>
    ((await section.vet?.(checked.data, shelf)) ?? []).map(({ kind, path, values }) => {
      const { place, text } = shaping.writtenAt(path);
      return labelled(problem(kind, place, { value: text, ...values }), label, path);
    });
  return accepted({ section, item: checked.data, vet });
}

function idOf({ replacesOurs }: Section, names: Names, claims: Claims): string {
  const ours = replacesOurs && claims.onNames(names).find(({ holder }) => holder.kind === 'ours');
  return ours ? ours.item.id : idFor(names.en, (id) => claims.onId(id) !== undefined);
}

function clashesOf(section: Section, item: Item, claims: Claims, shaping: Shaping): Shaping['problems'] {
  const isInTheWay = ({ holder, item: { id } }: Claim): boolean =>
    !(section.replacesOurs && holder.kind === 'ours' && id === item.id);
  const byName = claims.onNames(item.names).find(isInTheWay);
  const byId = claims.onId(item.id);
  const claim = byName ?? byId;
  if (!claim || !isInTheWay(claim)) return [];
  const { kind, ...holder } = claim.holder;
  const { place } = shaping.writtenAt([byName ? 'names' : 'id']);
  const values = { value: byName?.name ?? item.id, ...holder };
  return [{ path: [byName ? 'names' : 'id'], problem: problem(`taken-by-${kind}`, place, values) }];
}

/** In a file that is all on one line, the item's name and the key are what lead to the mistake. */
function labelled(one: Problem, name: string, path: Path): Problem {
  const keys = path.includes('names') ? [] : path.filter((key) => typeof key === 'string').slice(-2);
  return { ...one, place: { ...one.place, heading: [name.slice(0, 30), ...keys].join(' › ') } };
}
