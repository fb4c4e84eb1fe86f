/** Follows the two guides as their readers would, and checks that each of their examples does what they say. */
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openServer } from '../support/server.ts';
import { quoted } from './typed.ts';

const SCRIPT = `
gm: /campaign create name:Pelican
gm: /campaign invite who:@ann
bob: /campaign join
expect gm sees "bob"
ann: /sheet create
ann: pick "Marta Quill"
gm: /sheet create name:guards count:3
expect gm sees "Guard 3"
gm: /scene open title:"The old mill"
gm: /say as:"Guard 1" text:"Who goes there?"
expect ann sees "Who goes there?"
gm: /ask characteristic:Owl difficulty:hard
ann: press "Roll"
gm: /scene round
ann: /say text:"She kneels by the print. [[Owl+Tracking]]"
expect gm sees "Round 2"
ann: /test characteristic:Owl skill:Tracking
ann: /roll dice:"2d6+3 to hit"
expect gm sees "#4"
gm: /combat start fighters:"Marta, guards"
gm: press "Play"
expect gm sees "All NPCs"
gm: /export
in games
ann: /capsule start computer:easy
ann: press "Play"
expect ann sees "Suggested team"
`;

it('plays every example of the GM’s guide and the player’s', async () => {
  const guides = ['gm-guide', 'player-guide'].map((name) => readFileSync(`docs/${name}.md`, 'utf8'));
  const examples = guides.join('\n').match(/^\/.*/gm);
  const played = SCRIPT.split('\n').map((line) => line.replace(/^\w+: /, ''));
  expect(examples.length).toBeGreaterThan(12);
  expect(examples.filter((example) => !played.includes(quoted(example)))).toEqual([]);

  const { play } = await openServer();
  const files = (await play(SCRIPT)).flatMap((event) => event.files ?? []);
  expect(files.filter(({ path }) => path.endsWith('.html'))).toHaveLength(1);
});
