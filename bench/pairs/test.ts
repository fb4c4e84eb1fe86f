/** `/test` from a character's sheet, end to end. */
import type { Row } from '../benchmark.ts';
import { type Bot, requireAnswer } from '../rig/bot.ts';
import { openCampaign, TEST } from '../rig/campaign.ts';
import { withRig } from '../rig/rig.ts';
import { interleave, median } from '../sampling.ts';

export function measure(): Promise<Row[]> {
  return withRig(async (rig) => {
    const database = await rig.database();
    const [longtable, floor] = [await rig.longtable(database), await rig.floor(database)];
    await openCampaign(longtable);
    const [ours, theirs] = await interleave(
      { warmUp: 500, measured: 500 },
      () => timeTest(longtable),
      () => timeTest(floor),
    );
    return [
      {
        work: '`/test`, end to end',
        unit: 'ms',
        ours: median(ours),
        beside: { name: 'the floor', value: median(theirs) },
        target: { atMost: 2 },
      },
    ];
  });
}

async function timeTest(bot: Bot): Promise<number> {
  const { chat } = bot.sandbox;
  const timed = await bot.time(chat.person('ann'), chat.channel('table'), 'test', TEST);
  await bot.settle();
  return requireAnswer(timed, ({ ephemeral }) => !ephemeral).ms;
}
