/** `/capsule move`, end to end. We send two pictures, the player's and then the channel's; the floor sends one. */
import type { Row } from '../benchmark.ts';
import { Duel } from '../rig/duel.ts';
import { boardInFullColour, moveOnFloor } from '../rig/floor-table.ts';
import { withRig } from '../rig/rig.ts';
import { interleave, median } from '../sampling.ts';

/** One for each map. */
const TABLES = 8;
const MOVES_IN_A_RUN = 10;

export function measure(): Promise<Row[]> {
  return withRig(async (rig) => {
    const database = await rig.database();
    const [longtable, floor] = [await rig.longtable(database), await rig.floor(database)];
    const duels = Array.from({ length: TABLES }, (_, number) => new Duel(longtable, number));
    const runs = [];
    for (const duel of [...duels, ...duels, ...duels, ...duels]) {
      await floor.hold(boardInFullColour((await duel.nextOrder()).view));
      const ours = async () => {
        const move = await duel.nextMove();
        await longtable.settle();
        return duel.giveAndWatch(move).finally(() => longtable.settle());
      };
      const theirs = () => moveOnFloor(floor).finally(() => floor.settle());
      runs.push(await interleave({ warmUp: 0, measured: MOVES_IN_A_RUN }, ours, theirs));
    }

    const warm = runs.slice(TABLES);
    const ours = warm.flatMap(([samples]) => samples);
    const beside = { name: 'the floor', value: median(warm.flatMap(([, samples]) => samples)) };
    return [
      {
        work: 'a Capsule move with its picture, end to end',
        unit: 'ms',
        ours: median(ours.map(({ panelMs }) => panelMs)),
        beside,
        target: { atMost: 0.5 },
      },
      {
        work: "the same, until the channel's picture has come too",
        unit: 'ms',
        ours: median(ours.map(({ bothMs }) => bothMs)),
        beside,
      },
    ];
  });
}
