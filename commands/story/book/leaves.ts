/** Goes through a book's scenes in order, and through each game that was played beside one. */
import type { Campaign } from '../../../src/campaign/campaign.ts';
import type { Scene } from '../../../src/campaign/scenes.ts';
import type { Context } from '../../kit/context.ts';
import type { Passage, Stretch } from '../passage.ts';
import type { StoryReader } from '../reader.ts';
import { stretchOf } from '../stretches.ts';

export interface Bookmark {
  sceneId: number;
  entry: number;
  /** If that entry is a game in a thread of its own, the entry there. */
  sideEntry: number;
}

/** The least that a part can hold. */
export interface Leaf {
  scene: Scene;
  bookmark: Bookmark;
  passages: Passage[];
  /** Absent in a game beside the scene, whose dates overlap the scene's own. */
  at?: number;
  /** The id of a text that closes the chapter. */
  remark?: string;
}

export async function* leavesOf(
  context: Context,
  reader: StoryReader,
  { campaign, scenes, from }: { campaign: Campaign; scenes: readonly Scene[]; from: Bookmark },
): AsyncGenerator<Leaf> {
  for (const scene of scenes.filter(({ id }) => id >= from.sceneId)) {
    const stretch = await stretchOf(context, campaign, scene);
    const start = scene.id === from.sceneId ? from : { sceneId: scene.id, entry: 0, sideEntry: 0 };
    let isBlank = start.entry <= stretch.first;
    for await (const leaf of leavesIn(reader, scene, stretch, start)) {
      isBlank &&= leaf.passages.length === 0;
      yield leaf;
    }
    const remark = stretch.isCutShort ? 'book-left' : isBlank ? 'book-blank' : undefined;
    if (remark)
      yield { scene, bookmark: { sceneId: scene.id, entry: stretch.end, sideEntry: 0 }, passages: [], remark };
  }
}

async function* leavesIn(reader: StoryReader, scene: Scene, stretch: Stretch, start: Bookmark): AsyncGenerator<Leaf> {
  for await (const { entry, at, passages } of reader.read({
    ...stretch,
    first: Math.max(stretch.first, start.entry),
  })) {
    const bookmark = { sceneId: scene.id, entry, sideEntry: 0 };
    const [first] = passages;
    if (first?.kind !== 'side-match') {
      yield { scene, bookmark, at, passages };
      continue;
    }
    for await (const step of reader.read({ ...first.stretch, first: entry === start.entry ? start.sideEntry : 0 })) {
      yield { scene, bookmark: { ...bookmark, sideEntry: step.entry }, passages: step.passages };
    }
  }
}
