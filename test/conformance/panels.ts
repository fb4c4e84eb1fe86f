/** Presses everything in a game's panels. */
import { expect } from 'vitest';
import { Given } from '../../commands/kit/given.ts';
import type { MatchModule, Panel, Path } from '../../commands/match/game-module.ts';

/**
 * The actions that the controls lead to from one seat's first panel. Of drafts, it follows those that it is asked to,
 * and so it is with picking several options at once.
 */
export function reachable(
  module: MatchModule,
  first,
  followsDraft = (_path: Path) => false,
  picksSeveral = (_path: Path) => false,
) {
  const seen = new Set();
  const follow = (desk, path: Path) => {
    const place = JSON.stringify([desk.draft, path]);
    if (seen.has(place)) return [];
    seen.add(place);
    const decision = module.decide(desk, path, new Given({}));
    if (!decision) return pathsIn(module.panel(desk, path), picksSeveral).flatMap((next) => follow(desk, next));
    if ('form' in decision) expect([1, 2, 3, 4, 5]).toContain(decision.form.fields.length);
    if ('draft' in decision && followsDraft(path)) return follow({ ...desk, draft: decision.draft }, decision.next);
    return 'action' in decision ? [decision.action] : [];
  };
  return follow(first, []);
}

/** It also checks that Discord could show the panel. */
function pathsIn({ rows, footer, otherSeats = [] }: Panel, picksSeveral): Path[] {
  const heights = [...rows, { options: otherSeats }].map((row) =>
    Array.isArray(row) ? Math.ceil(row.length / 5) : Math.sign(row.options.length),
  );
  if (heights.reduce((sum, height) => sum + height) > 4 || footer.length > 2) expect.fail('A panel is too large');

  const controls = [...rows, footer].flat().filter((control) => 'path' in control && !control.seat);
  const paths = controls.flatMap(({ path, options, disabled }) =>
    disabled ? [] : (options?.map(({ value }) => [...path, value]) ?? [path]),
  );
  const twice = [controls.map(({ path }) => path), paths].find((each) => new Set(each.map(String)).size < each.length);
  if (twice) expect.fail(`Two controls or options share a path, among ${twice.join(' ')}`);
  const several = controls.filter(({ path, options }) => options && picksSeveral(path));
  return [...paths, ...several.flatMap(everyPick)];
}

function everyPick({ path, options, most = 1 }): Path[] {
  const picks = [[]];
  for (const { value } of options) picks.push(...picks.map((values) => [...values, value]));
  return picks.filter(({ length }) => length > 1 && length <= most).map((values) => [...path, ...values]);
}
