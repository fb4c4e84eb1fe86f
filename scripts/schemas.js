/** Writes schemas/ from the games' own schemas. Build first, and format afterwards: `npm run schemas` does all three. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { PACK_GAMES } from '../dist/commands/pack/sections.js';
import { editorSchemas } from '../dist/src/packs/editor-schema.js';

mkdirSync('schemas', { recursive: true });
for (const [name, schema] of Object.entries(editorSchemas(PACK_GAMES))) {
  writeFileSync(`schemas/${name}`, `${JSON.stringify(schema)}\n`);
}
