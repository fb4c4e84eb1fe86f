import type { Campaign } from '../../src/campaign/campaign.ts';
import { type Scene, sceneAt } from '../../src/campaign/scenes.ts';
import type { Table } from '../../src/table/table.ts';
import type { Markup } from '../../src/text/markup.ts';
import { wordsIn } from '../../src/text/words.ts';
import { requireGm } from '../campaign/access.ts';
import type { Context } from '../kit/context.ts';
import { Refused } from '../kit/message.ts';

export interface Staged {
  table: Table;
  scene: Scene;
}

/** This channel's scene. `id` is the one that a control was made for. */
export async function requireScene(context: Context, id?: number): Promise<Staged> {
  const table = await context.table();
  const scene = await sceneAt(table);
  if (scene && scene.id === (id ?? scene.id)) return { table, scene };
  throw new Refused(context.words.markup(id === undefined ? 'scene-none-here' : 'scene-over'));
}

export async function requireSceneAsGm(context: Context, id?: number): Promise<Staged & { campaign: Campaign }> {
  const staged = await requireScene(context, id);
  return { ...staged, campaign: await requireGm(context, staged.scene.campaignId) };
}

/** A line about a scene for everyone, in its campaign's language. */
export function saidOf(
  scene: Scene,
  { language }: Campaign,
  text: string,
  values: Record<string, Markup> = {},
): Markup {
  return wordsIn(language).markup(text, { title: scene.title, ...values });
}
