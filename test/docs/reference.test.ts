import { expect, test } from 'vitest';
import { reference } from './reference.ts';

test('the command reference is up to date; if not, run `npm run reference`', async () => {
  await expect(reference()).toMatchFileSnapshot('../../docs/commands.md');
});
