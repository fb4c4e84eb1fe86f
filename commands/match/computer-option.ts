import { LEVELS, type Level } from '../../src/engine/search.ts';
import type { MatchOptions } from '../../src/table/schemas.ts';
import { choicesFrom, type Option } from '../kit/command.ts';

export const COMPUTER_OPTION: Option = {
  name: 'computer',
  text: 'option-computer',
  type: 'text',
  choices: choicesFrom('computer', LEVELS),
};

export function levelIn(options: MatchOptions): Level | undefined {
  return LEVELS.find((level) => level === options[COMPUTER_OPTION.name]);
}
