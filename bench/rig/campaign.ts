import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/package-root.ts';
import type { Bot } from './bot.ts';

export const TEST = { characteristic: 'Eagle', skill: 'Sailing', difficulty: '10' };

/** A campaign in the first channel, in which Ann plays one of the example characters. */
export async function openCampaign({ sandbox: { chat } }: Bot): Promise<void> {
  const [gm, ann, channel] = [chat.person('gm'), { userId: chat.person('ann').id }, chat.channel('table')];
  const file = { name: 'party.csv', bytes: readFileSync(packagePath('examples', 'party.csv')) };
  await gm.run(channel, 'campaign create', { name: 'Pelican' });
  await gm.run(channel, 'campaign invite', { who: ann });
  const { message } = await gm.run(channel, 'sheet import', { file });
  if (message) await gm.press(message, 'Save');
  await gm.run(channel, 'sheet give', { name: 'Maëlle Kerbrat', to: ann });
}
