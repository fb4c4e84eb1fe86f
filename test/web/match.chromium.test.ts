import { expect, test } from 'vitest';
import { misfits, PHONE, useBrowser } from './support/browser.ts';

const open = useBrowser();

test('each thing to try takes one tap', async () => {
  const { page, press, message } = await open(PHONE);
  await expect.poll(() => page.getByText('You play every side.').isVisible()).toBe(true);
  expect(await misfits(page)).toEqual([]);
  await press(/Ask for help/);
  const help = await message('ann used /help');
  await expect.poll(() => help.innerText()).toContain('Only you can see this');
  await press(/Roll some dice/);
  await message('ann used /roll');
  await press('Channels');
  await press('Things to try');
  await press(/Challenge bob/);
  await message('challenges @bob to Capsule Monsters');
  await press(/Switch to bob/);
  await page.locator('.message.pinged').waitFor();
  // The roll and the challenge, but not Ann's help.
  await expect.poll(() => page.getByRole('article').count()).toBe(2);
});

test('the first screen shows all five systems on a phone, and one tap sets every language', async () => {
  const { session, page, press, message } = await open(PHONE);
  await press('Languages');
  await press('Français', page.getByRole('group', { name: 'Everyone' }));
  await press('Fermer');
  expect([session.chat.home.locale, session.chat.person('bob').user.locale]).toEqual(['fr', 'fr']);
  const { y: fold } = await page.locator('.composer').boundingBox();
  for (const name of [/SYSTOTEM/, /Capsule Monsters/, /Kiumbi/, /pétales/, /Force of Will/]) {
    const { y, height } = await page.getByRole('button', { name }).boundingBox();
    expect(y + height).toBeLessThan(fold);
  }
  await press(/SYSTOTEM \/combat lancer/);
  await message('Round 1');
});

test('a match of Capsule Monsters is played to its end by taps, on a phone', async () => {
  const { session, page, press, pick, become, message } = await open(PHONE);
  const panel = page.locator('.message.private').last();
  // The page marks a control as busy until it shows the answer.
  const answered = async () => {
    await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
    await session.settle();
  };
  const tap = (name, within = page) => press(name, within).then(answered);
  const awaited = () => {
    const seen = session.chat.person('gm').messages(session.chat.channel('table'));
    return seen.findLast(({ controls }) => controls.some(({ label }) => label === 'Play'))?.mentioned[0];
  };

  await press('Commands');
  await page.getByRole('option', { name: '/capsule start' }).click();
  await pick('opponent', '@bob');
  await page.getByLabel('turns', { exact: true }).fill('6');
  expect(await misfits(page)).toEqual([]);
  await press('Send');
  await press(/Switch to bob/);
  await page.locator('.message.pinged').waitFor();
  await tap('Accept');
  for (const player of ['bob', 'ann']) {
    await become(player);
    await tap('Play');
    await tap('Suggested team', panel);
  }
  for (let turn = 1; turn <= 6; turn++) {
    await become(awaited());
    await tap('Play');
    if (turn <= 2) {
      await panel
        .getByRole('button', { name: /^[a-h]\d (?!Symbol)/ })
        .first()
        .click();
      await tap(/^Summon/, panel);
      await pick('Move to', /^[a-h]\d/, panel);
      await answered();
      expect(await misfits(page)).toEqual([]);
    }
    await tap(/^End turn/, panel);
  }

  const result = await message('Rematch');
  await expect.poll(() => result.innerText()).toMatch(/wins against|draw/);
  await expect.poll(() => result.locator('.picture img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  expect(session.server.violations).toEqual([]);
});
