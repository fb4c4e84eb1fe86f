/** Holds the manual to the product: its links, its slash commands and its command lines. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../commands/catalogue.ts';
import { openCampaign } from '../support/campaign.ts';
import { longtable } from '../support/cli.ts';
import { quoted } from './typed.ts';

const PAGES = ['README.md', 'CONTRIBUTING.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
const found = (pattern) =>
  PAGES.flatMap(({ path, text }) => [...text.matchAll(pattern)].map(([, written]) => ({ path, written })));

const LEAVES = COMMANDS.filter((command) => !('runOn' in command)).flatMap(
  (command) => command.subcommands?.map((each) => ({ ...each, name: `${command.name} ${each.name}` })) ?? [command],
);
const SAMPLES = { user: '@ann', channel: '#table', file: '<examples/party.csv>', flag: 'true', text: 'Warden' };
const sampleOf = (option) => option.choices?.[0].value ?? option.min ?? SAMPLES[option.type];

it('links only to pages and headings that exist', () => {
  const anchorsOf = (path) =>
    [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const links = [...found(/\]\((?!https?:)([^)\s]+)\)/g), ...found(/<img src="([^"]+)"/g)];
  const broken = links.filter(({ path, written }) => {
    const [file, anchor] = written.split('#');
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(50);
  expect(broken).toEqual([]);
});

describe('slash commands', () => {
  /** Paths of files and of the HTTP endpoints look the same. */
  const NOT_COMMANDS = /^\/(GAME|data|health|healthz|metrics|ready|page)\b/;
  const mentions = [...found(/`(\/[a-zA-Z][^`]*)`/g), ...found(/^(\/[a-z].*)/gm)]
    .map(({ path, written }) => ({ path, written: written.replace(/\s+/g, ' ') }))
    .filter(({ written }) => !NOT_COMMANDS.test(written));
  const leafOf = (written) => LEAVES.find(({ name }) => `${written} `.startsWith(`/${name} `));

  it('names only commands that exist', () => {
    const isGroup = (written) => COMMANDS.some(({ name }) => written === `/${name}`);
    expect(mentions.filter(({ written }) => !leafOf(written) && !isGroup(written))).toEqual([]);
  });

  it('has every command, and every example with options, answered by the bot', async () => {
    const examples = mentions
      .map(({ written }) => written.replace(/ \[\S+\]/g, ''))
      .filter((written) => /\w:\S/.test(written));
    const lines = [...new Set([...examples, ...LEAVES.map(({ name }) => `/${name}`)])].map((written) => {
      const lacking = leafOf(written).options.filter(({ name, required }) => required && !written.includes(`${name}:`));
      return [quoted(written), ...lacking.map((option) => `${option.name}:${sampleOf(option)}`)].join(' ');
    });
    const { script } = await openCampaign();
    const failed = [];
    for (const line of lines) {
      const { error } = await script.step(`gm: ${line}`);
      if (error) failed.push({ line, error });
    }
    expect(examples.length).toBeGreaterThan(10);
    expect(failed).toEqual([]);
  });
});

it('gives only commands and flags that `longtable` has', async () => {
  const lines = found(/(?:^|`)(?:npx )?longtable ([a-z][^`\n]*)/gm);
  const wanted = new Map();
  for (const { written } of lines) {
    const [command] = written.split(' ');
    wanted.set(command, [...(wanted.get(command) ?? []), ...(written.match(/--[a-z]+/g) ?? [])]);
  }
  expect(wanted.size).toBeGreaterThan(3);
  for (const [command, flags] of wanted) {
    const { stdout } = await longtable([command, '--help']);
    expect(stdout).toContain(`Usage: longtable ${command}`);
    expect(flags.filter((flag) => !stdout.includes(flag))).toEqual([]);
  }
});
