/** `/pack list` and `/pack remove`. */
import { type Campaign, isGm } from '../../src/campaign/campaign.ts';
import { libraryOf } from '../../src/packs/library.ts';
import type { StoredPack } from '../../src/packs/stored-pack.ts';
import { md } from '../../src/text/markup.ts';
import { requireGm, requireMember } from '../campaign/access.ts';
import type { Command } from '../kit/command.ts';
import type { Context } from '../kit/context.ts';
import { onPress } from '../kit/control.ts';
import { type Button, type Menu, type Message, Refused } from '../kit/message.ts';
import { matching, quoted } from '../kit/suggest.ts';
import { changePacks } from './change.ts';
import { PICK_PACK, REMOVE_PACK } from './controls.ts';
import { contentsText, packNamed } from './describe.ts';
import { packView } from './view.ts';

export const listCommand: Command = {
  name: 'list',
  text: 'command-pack-list',
  options: [],
  async run(context) {
    const { words, user } = context;
    const campaign = await requireMember(context);
    const packs = await requirePacks(context, campaign);
    const lines = [
      words.markup('pack-list', { campaign: campaign.name }),
      ...packs.map(({ name, counts }) => md`- **${name}** · ${contentsText(counts, words)}`),
    ];
    const rows = isGm(campaign, user.userId) ? [packMenu(context, campaign, packs, 'view')] : [];
    return { to: 'user', message: { lines, rows } };
  },
};

export const removeCommand: Command = {
  name: 'remove',
  text: 'command-pack-remove',
  options: [{ name: 'name', text: 'option-pack-name', type: 'text', suggested: true }],
  async run(context, given) {
    const { words } = context;
    const campaign = await requireGm(context);
    const packs = await requirePacks(context, campaign);
    const typed = given.text('name');
    const pack = typed === undefined ? undefined : packNamed(packs, typed);
    if (pack) return { to: 'user', message: removalQuestion(context, campaign, pack) };
    const line = typed ? words.markup('pack-no-such', { typed: quoted(typed) }) : words.markup('pack-which');
    return { to: 'user', message: { lines: [line], rows: [packMenu(context, campaign, packs, 'remove')] } };
  },
  async suggest(context, given) {
    const { packs } = await libraryOf(context.transaction, (await requireGm(context)).id);
    return matching(packs, ({ name }) => [name], given.text('name')).map(({ name }) => ({ value: name, label: name }));
  },
};

export const pressPick = onPress(PICK_PACK, async (context, [campaignId, purpose], { picked }) => {
  const campaign = await requireGm(context, campaignId);
  const pack = await requirePack(context, campaign, Number(picked));
  const message =
    purpose === 'view'
      ? await packView(context, { campaignId, packId: pack.id })
      : removalQuestion(context, campaign, pack);
  return { to: 'panel', message };
});

export const pressRemove = onPress(REMOVE_PACK, async (context, [campaignId, packId, step]) => {
  const { transaction, words } = context;
  const campaign = await requireGm(context, campaignId);
  const pack = await requirePack(context, campaign, packId);
  if (step === 'ask') return { to: 'panel', message: removalQuestion(context, campaign, pack) };
  const library = await libraryOf(transaction, campaignId);
  await changePacks(context, campaign, { ...library, packs: library.packs.filter(({ id }) => id !== packId) });
  const lines = [words.markup('pack-removed', { name: pack.name }), md`-# ${words.markup('pack-matches-unchanged')}`];
  return { to: 'panel', message: { lines } };
});

async function requirePacks({ transaction, words }: Context, campaign: Campaign): Promise<StoredPack[]> {
  const { packs } = await libraryOf(transaction, campaign.id);
  if (packs.length === 0) throw new Refused(words.markup('pack-none', { campaign: campaign.name }));
  return packs;
}

async function requirePack({ transaction, words }: Context, campaign: Campaign, packId: number): Promise<StoredPack> {
  const pack = (await libraryOf(transaction, campaign.id)).packs.find(({ id }) => id === packId);
  if (!pack) throw new Refused(words.markup('pack-gone'));
  return pack;
}

function packMenu({ words }: Context, campaign: Campaign, packs: StoredPack[], purpose: 'view' | 'remove'): Menu {
  return {
    id: PICK_PACK.id(campaign.id, purpose),
    placeholder: words.text(`pack-menu-${purpose}`),
    options: packs.map(({ id, name, counts }) => ({
      value: String(id),
      label: name,
      description: contentsText(counts, words),
    })),
  };
}

function removalQuestion({ words }: Context, campaign: Campaign, { id, name, counts }: StoredPack): Message {
  const label = words.text('pack-button-remove');
  const sure: Button = { id: REMOVE_PACK.id(campaign.id, id, 'sure'), label, style: 'danger' };
  return {
    lines: [words.markup('pack-remove-question', { name, contents: contentsText(counts, words) })],
    rows: [[sure]],
  };
}
