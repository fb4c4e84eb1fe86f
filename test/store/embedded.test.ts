import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openStore } from '../../src/store/open.ts';
import { scratchFolder } from '../support/scratch.ts';
import { describeStore } from './contract.ts';

describeStore('the embedded store', () => {
  const folder = scratchFolder();
  return (namespace = 'test') => openStore({ folder, namespace });
});

it('names the setting when its folder cannot be made', async () => {
  const file = join(scratchFolder(), 'a-file');
  writeFileSync(file, '');
  await expect(openStore({ folder: file, namespace: 'test' })).rejects.toThrow(/a-file \(LONGTABLE_DATA\)/);
});
