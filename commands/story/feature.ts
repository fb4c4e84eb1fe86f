import type { Feature } from '../kit/feature.ts';
import { exportCommand, pressNextPart } from './export.ts';
import { pressLatest, pressMore, recapCommand } from './recap.ts';

export const story: Feature = {
  commands: [recapCommand, exportCommand],
  presses: [pressMore, pressLatest, pressNextPart],
};
