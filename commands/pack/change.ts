import { type Campaign, saveCampaign } from '../../src/campaign/campaign.ts';
import { type Library, saveLibrary } from '../../src/packs/library.ts';
import type { Item, Section } from '../../src/packs/section.ts';
import { storedContent } from '../../src/packs/stored-pack.ts';
import type { Context } from '../kit/context.ts';
import { stageSection, weaponSection } from '../systotem/sections.ts';

/** The one way in which a campaign's packs change, so that its copy of their weapons and stages stays true. */
export async function changePacks({ transaction }: Context, campaign: Campaign, library: Library): Promise<void> {
  await saveLibrary(transaction, campaign.id, library);
  const own = async <Kind extends Item>(section: Section<Kind>): Promise<Kind[]> =>
    (await Promise.all(library.packs.map((pack) => storedContent(transaction, pack).all(section)))).flat();
  campaign.packed = { weapons: await own(weaponSection), stages: await own(stageSection) };
  saveCampaign(transaction, campaign);
}
