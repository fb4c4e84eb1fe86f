/** What a schema found wrong, as problems that can be worded in any language. */
import type { z } from 'zod';
import { type Problem, problem } from '../files/problem.ts';
import { sameEverywhere } from './pack.ts';
import type { Path, Shaping } from './shaping.ts';

type Issue = z.core.$ZodIssue;

const OWN_MESSAGE = /^pack-problem-([a-z0-9-]+)$/;

export function problemsIn(
  issues: readonly Issue[],
  shaping: Shaping,
  within: Path = [],
): { path: Path; problem: Problem }[] {
  return issues.flatMap((issue) => {
    const path = [...within, ...issue.path];
    if (shaping.isLost(path)) return [];
    const isWorded = OWN_MESSAGE.test(issue.message);
    const nearest = issue.code === 'invalid_union' && !isWorded ? nearestOf(issue.errors) : undefined;
    if (nearest && shaping.writtenAt(path).isThere) return problemsIn(nearest, shaping, path);

    const { place, text: value, isThere } = shaping.writtenAt(path);
    if (!isThere && issue.code !== 'custom') {
      const key = path.at(-1) === 'names' ? 'name' : String(path.at(-1));
      return [{ path: path.slice(0, -1), problem: problem('missing', place, { key }) }];
    }
    const [kind, values] = kindOf(issue);
    return [{ path, problem: problem(kind, place, { value, ...values }) }];
  });
}

/** The form that was most likely meant: one whose outside was right, with the least wrong within. */
function nearestOf(forms: Issue[][]): Issue[] | undefined {
  const isOtherForm = ({ code, path }: Issue): boolean =>
    code === 'unrecognized_keys' || code === 'invalid_value' || (code === 'invalid_type' && path.length === 0);
  const distance = (issues: Issue[]): number => issues.length + 100 * issues.filter(isOtherForm).length;
  return forms.toSorted((one, other) => distance(one) - distance(other))[0];
}

function kindOf(issue: Issue): [kind: string, values?: Problem['values']] {
  const own = OWN_MESSAGE.exec(issue.message)?.[1];
  if (own) return [own, issue.code === 'custom' ? issue.params : {}];
  switch (issue.code) {
    case 'too_big': {
      const most = Number(issue.maximum) - (issue.inclusive === false ? 1 : 0);
      return [{ string: 'too-long', array: 'too-many-items' }[issue.origin as string] ?? 'too-high', { most }];
    }
    case 'too_small': {
      const least = Number(issue.minimum) + (issue.inclusive === false ? 1 : 0);
      return [{ string: 'too-short', array: 'too-few-items' }[issue.origin as string] ?? 'too-low', { least }];
    }
    case 'not_multiple_of':
      return ['not-a-multiple', { step: issue.divisor }];
    case 'invalid_value':
      return ['bad-choice', { choices: issue.values.map(String) }];
    case 'custom':
      return ['unworded', { reason: [sameEverywhere(issue.message)] }];
    default:
      return [issue.path.at(-1) === 'id' ? 'bad-id' : 'bad-value'];
  }
}
