/** `/export`: a scene, or the campaign, as a file to read. */
import { type Campaign, isGm } from '../../src/campaign/campaign.ts';
import { type Scene, scenesOf } from '../../src/campaign/scenes.ts';
import { fold } from '../../src/engine/names.ts';
import { md } from '../../src/text/markup.ts';
import { requireMember } from '../campaign/access.ts';
import { type Command, choicesFrom } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Button, type Choice, Refused, type Reply } from '../kit/message.ts';
import { MENU_SIZE } from '../kit/paging.ts';
import { matching, quoted } from '../kit/suggest.ts';
import { type Order, type Part, writePart } from './book/part.ts';
import { EXPORT_PART, FORMATS } from './controls.ts';
import { knownAmong } from './stretches.ts';

const WHOLE = 'campaign';

/** A scene, or without one the whole campaign. */
interface Subject extends Choice {
  scene?: Scene;
}

export const exportCommand: Command = {
  name: 'export',
  text: 'command-export',
  options: [
    { name: 'format', text: 'option-export-format', type: 'text', choices: choicesFrom('export-format', FORMATS) },
    { name: 'scene', text: 'option-export-scene', type: 'text', suggested: true },
  ],
  async run(context, given) {
    const campaign = await requireMember(context);
    const scenes = await knownScenes(context, campaign);
    if (scenes.length === 0) throw new Refused(context.words.markup('export-no-scene'));
    const typed = given.text('scene');
    const scene = typed
      ? subjectNamed(context, scenes, typed).scene
      : scenes.findLast(({ channelId }) => channelId === context.channelIds[0]);
    return deliver(context, {
      format: given.oneOf('format', FORMATS) ?? FORMATS[0],
      campaign,
      scenes,
      scene,
      number: 1,
    });
  },
  async suggest(context, given) {
    const subjects = subjectsAmong(context, await knownScenes(context, await requireMember(context)));
    const found = matching(subjects, namesOf, given.text('scene'));
    return found.slice(0, MENU_SIZE).map(({ label, value }) => ({ label, value }));
  },
};

export const pressNextPart = onPress(EXPORT_PART, async (context, [format, campaignId, extent, number, ...place]) => {
  const [sceneId, entry, sideEntry] = place;
  const campaign = await requireMember(context, campaignId);
  const scenes = await knownScenes(context, campaign);
  const scene = extent === WHOLE ? undefined : subjectNamed(context, scenes, choiceValue(sceneId)).scene;
  return deliver(context, { format, campaign, scenes, scene, number, from: { sceneId, entry, sideEntry } });
});

/** Each part is a new message, so that no file is replaced before it has been saved. */
async function deliver(context: Context, order: Order): Promise<Reply> {
  const { words, user } = context;
  const { campaign, scene, number } = order;
  const part = await writePart(context, order);
  const text = part.next ? 'export-ready.part' : number > 1 ? 'export-ready.last-part' : 'export-ready';
  const lines = [
    words.markup(text, { title: scene?.title ?? campaign.name, number }),
    md`-# ${words.text(isGm(campaign, user.userId) ? 'export-copy-gm' : 'export-copy-player')}`,
  ];
  return { to: 'user', message: { lines, file: part.file, rows: [nextButtons(context, order, part)] } };
}

function nextButtons({ words }: Context, { format, campaign, scene, number }: Order, { next }: Part): Button[] {
  if (!next) return [];
  const extent = scene ? 'scene' : WHOLE;
  const id = EXPORT_PART.id(format, campaign.id, extent, number + 1, next.sceneId, next.entry, next.sideEntry);
  return [{ id, label: words.text('export-button-next', { number: number + 1 }), style: 'primary' }];
}

async function knownScenes(context: Context, campaign: Campaign): Promise<Scene[]> {
  return knownAmong(context, campaign, await scenesOf(context.transaction, campaign.id));
}

/** Newest first. They are numbered as this reader's chapters are, so no gap tells of a scene that is hidden. */
function subjectsAmong({ words }: Context, scenes: readonly Scene[]): Subject[] {
  const each = scenes.map((scene, index) => ({
    scene,
    value: choiceValue(scene.id),
    label: `${index + 1}. ${scene.title}`,
  }));
  return [{ value: WHOLE, label: words.text('export-whole-campaign') }, ...each.reverse()];
}

/** A scene that is hidden gets the same answer as one that never was. */
function subjectNamed(context: Context, scenes: readonly Scene[], typed: string): Subject {
  const subjects = subjectsAmong(context, scenes);
  const like = matching(subjects, namesOf, typed);
  const subject =
    subjects.find(({ value }) => value === typed) ??
    like.find((each) => like.length === 1 || namesOf(each).map(fold).includes(fold(typed)));
  if (!subject) throw new Refused(context.words.markup('export-unknown-scene', { typed: quoted(typed) }));
  return subject;
}

function namesOf({ scene, label }: Subject): string[] {
  return scene ? [scene.title, label] : [label];
}

function choiceValue(sceneId: number): string {
  return `scene-${sceneId}`;
}
