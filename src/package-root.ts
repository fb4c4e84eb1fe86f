import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const above = dirname(dirname(fileURLToPath(import.meta.url)));
// Built code sits one folder deeper than its source, under dist/.
const root = existsSync(join(above, 'package.json')) ? above : dirname(above);

/** The path of something that ships with the package, wherever it is installed and run from. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
