import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { misfits, PHONE } from '../web/support/browser.ts';
import { MARKUP, openStory } from './support.ts';

test('an exported page asks for nothing, runs no script, and fits a phone', async () => {
  const { play, post, exported, paint } = await openStory();
  await paint('Marta', 'teal');
  await play(`gm: /scene open title:${'W'.repeat(100)}`);
  await post('ann', [MARKUP, 'm'.repeat(500)]);
  await post('gm', `"><script>alert(2)</script>`, { speaker: `"><img src=x>${'W'.repeat(70)}` });
  await play('ann: /roll dice:100d6\ngm: /combat start fighters:"Marta, Guard 1"');
  const file = join(scratchFolder(), 'story.html');
  const html = await exported('ann', 'scene:campaign');
  writeFileSync(file, html);

  const browser = await chromium.launch({
    executablePath: inject('chromium'),
    args: ['--disable-background-networking'],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage(PHONE);
  const faults = [];
  const address = pathToFileURL(file).href;
  page.on('request', (request) => request.url() === address || faults.push(request.url()));
  page.on('console', (line) => faults.push(line.text()));
  page.on('dialog', (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  await page.goto(address);

  expect(faults).toEqual([]);
  expect(await page.locator('script, [onerror], a:not([href^="#"])').count()).toBe(0);
  expect(await page.locator('.said').first().innerText()).toBe(MARKUP);
  expect(await page.locator('img').evaluate((board) => board.naturalWidth > 0 && board.alt)).toContain('Marta');
  expect(await misfits(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await paper();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await paper()).not.toBe(light);
  await page.emulateMedia({ media: 'print' });
  expect(await paper()).toBe('rgb(255, 255, 255)');

  // Were a script to get into the page after all, its policy would stop it.
  writeFileSync(file, html.replace('<main>', '<main><script>document.title = "ran"</script>'));
  await page.reload();
  expect(await page.title()).toBe('Pelican');
  expect(faults.join()).toMatch(/Content.Security.Policy/i);
});
