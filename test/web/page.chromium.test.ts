import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/clock.ts';
import { DESKTOP, misfits, PHONE, textFile, useBrowser } from './support/browser.ts';
import { showBot } from './support/show-bot.ts';

const browse = useBrowser();

async function open(device, options = {}) {
  const bot = showBot();
  return { bot, ...(await browse(device, { startBot: bot.startBot, ...options })) };
}

test('a command asks for each kind of option, and says what is wrong with one', async () => {
  const { page, composer, press, pick, message } = await open(PHONE);
  await composer.fill('/ord');
  await composer.press('Enter');
  await page.getByRole('option', { name: 'Boris' }).waitFor();
  await page.getByLabel('count').fill('12');
  await press('Send');
  await page.getByText('Fill this in.').waitFor();
  await page.getByText('At most 9.').waitFor();
  await page.getByRole('combobox', { name: 'hero' }).fill('om');
  await expect.poll(() => page.getByRole('option').allInnerTexts()).toEqual(['Eomer']);
  await page.getByRole('option').click();
  await expect.poll(() => page.getByRole('combobox', { name: 'hero' }).inputValue()).toBe('Eomer');
  await page.getByLabel('count').fill('2');
  await pick('size', 'Large');
  await pick('hot', 'Yes');
  await pick('who', '@bob');
  await pick('where', '#duel');
  await page.locator('input[type=file]').setInputFiles(textFile('note.txt', 'no salt'));
  expect(await misfits(page)).toEqual([]);
  await press('Send');
  await message('Ordered hero-1 l 2 true @bob #duel no salt');
});

test('a whole line, a menu and a modal work from the keyboard alone', async () => {
  const { page, say, message } = await open(DESKTOP);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await say('/order hero:"Old Tom" who:@bob size:large');
  await message('Ordered Old Tom @bob l');
  await say('/nothing');
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('No command here fits “/nothing”');
  await say('/sheet');
  await page.getByRole('dialog', { name: 'New sheet' }).waitFor();
  await keys('ControlOrMeta+a', 'Z', 'Tab', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter', 'Tab', 'Tab', 'Space');
  await keys('Tab', 'Enter');
  await message('Saved Z / v:Turtle /  / true');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe('Write as ann');
});

test('embeds, layouts, pictures, files, speakers and controls are shown and work', async () => {
  const { page, say, press, pick, message } = await open(PHONE);
  await say('/gallery');
  const gallery = await message('Round 2');
  await expect.poll(() => gallery.getByRole('listitem').innerText()).toBe('@ann acts in 2 hours');
  await expect.poll(() => gallery.innerText()).not.toContain('a trap');
  await press('Spoiler');
  await message('a trap');
  await expect.poll(() => gallery.getByRole('button', { name: 'Shut' }).isDisabled()).toBe(true);
  const [download] = await Promise.all([page.waitForEvent('download'), gallery.getByText('luck.csv').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe('Luck,7');
  await press('Two crabs');
  await page.getByRole('dialog').getByText('Two crabs').waitFor();
  await press('Close');
  await pick('Cards', 'About Crab');
  await expect.poll(() => page.getByRole('button', { name: 'Done' }).isDisabled()).toBe(true);
  await page.getByRole('option', { name: 'About Fire' }).click();
  await press('Done');
  await message('Picked Crab and Fire');
  await say('/layout');
  await (await message('Inbox')).getByAltText('A map').waitFor();
  await press('Open');
  await message('Pressed');
  await say('/speak');
  const portrait = (await message(/Éowé.*Halt!/)).locator('img.avatar');
  await expect.poll(() => portrait.evaluate((image) => image.naturalWidth)).toBe(600);
  expect(await misfits(page)).toEqual([]);
});

test('a typed message stays text, takes files, and has a context menu', async () => {
  const { page, say, press, message } = await open(PHONE);
  const attach = (file) => page.locator('.line input[type=file]').setInputFiles(file);
  await attach({ ...textFile('huge.bin', ''), buffer: Buffer.alloc(10 * 2 ** 20 + 1) });
  await press('Send');
  await expect
    .poll(() => page.getByRole('alert').innerText())
    .toBe('The limit is 10 files, 10 MB each and 25 MB in all.');
  await press('Remove huge.bin');
  await attach(textFile('карта.txt', 'X'));
  await say(`<img src=x> **bold** ${'w'.repeat(200)}`);
  const typed = await message('<img src=x> bold');
  await expect.poll(() => typed.locator('.rich img').count()).toBe(0);
  await expect.poll(() => typed.getByRole('link').innerText()).toContain('карта.txt');
  expect(await misfits(page)).toEqual([]);
  await press('Message actions');
  await press('Edit message');
  await page.getByRole('dialog').getByRole('textbox').fill('Hi @bob');
  await press('Save');
  const edited = await message(/edited.*Hi @bob/);
  await press('Message actions', edited);
  await press(/Quote/);
  await page.getByLabel('Full name').fill('Tom');
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(textFile('notes.txt', 'tall'));
  await press('Submit');
  await message('Saved Tom /  / tall / false');
  await press('Message actions', edited);
  await press(/Greet/);
  await message('Hello @ann');
  await press('Message actions', edited);
  await press('Delete message');
  await edited.waitFor({ state: 'detached' });
});

test('a private message is its reader’s alone, and a direct one badges them and links back', async () => {
  const { page, say, press, become, message } = await open(DESKTOP);
  await say('/secret');
  const secret = await message('The butler did it');
  await say('/letter to:bob');
  await page.locator('.user', { hasText: 'bob' }).getByRole('img', { name: '1 unread ping' }).waitFor();
  await become('bob');
  await expect.poll(() => secret.count()).toBe(0);
  await press('Longtable 1 unread ping');
  await page.getByRole('link', { name: '#table' }).click();
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toMatch(/^Longtable.*Sealed$/);
  await expect.poll(() => page.locator('.badge').count()).toBe(0);
  await become('ann');
  await press('Dismiss');
  await secret.waitFor({ state: 'detached' });
});

test('channels, categories, forum posts and users are added, and a private channel is hidden', async () => {
  const { page, say, press, pick, become, message } = await open(DESKTOP);
  const add = async (name) => {
    await page.getByRole('dialog').getByLabel('Name').fill(name);
    await press('Add');
  };
  const isIn = (name) => page.getByRole('heading', { level: 1, name }).waitFor();
  await press('Add a channel');
  await press('Category');
  await add('Season');
  await page.getByRole('heading', { name: 'Season' }).waitFor();
  await press('stories');
  await press('New post');
  await add('The ford');
  await isIn('The ford');
  await press('Add a channel');
  await pick('Inside', 'Season');
  await pick('Who can see it', '@gm');
  await press('Done');
  await add('plots');
  await isIn('plots');
  await say('Hush');
  await message('Hush');
  await page.reload();
  await message('Hush');
  await become('bob');
  await isIn('table');
  await expect.poll(() => page.getByText('plots').count()).toBe(0);
  await press('Add a user');
  await add('BOB');
  await page.getByText('Someone already has that name.').waitFor();
  await add('Zoé');
  await page.locator('.user[aria-pressed=true]', { hasText: 'Zoé' }).waitFor();
});

test('the page and the commands follow the user’s language, and fit a phone in each', async () => {
  const { session, page, composer, say, press, become, message } = await open(PHONE);
  await press('Languages');
  await press('Español', page.getByRole('group', { name: 'The server' }));
  await expect.poll(() => session.chat.home.locale).toBe('es-ES');
  for (const [language, title] of Object.entries({ Русский: 'Языки', Español: 'Idiomas', Français: 'Langues' })) {
    await press(language, page.getByRole('group', { name: 'ann' }));
    await page.getByRole('dialog', { name: title }).waitFor();
    expect(await misfits(page)).toEqual([]);
  }
  await press('Fermer');
  await composer.fill('/comm');
  await page.getByRole('option', { name: '/commander Passer commande' }).waitFor();
  await say('/commander héros:Tom');
  await message('ann a utilisé /commander');
  await expect.poll(() => page.locator('html').getAttribute('lang')).toBe('fr');
  await become('bob');
  await message('ann used /order');
});

test('the clock moves by any amount, and the bot restarts', async () => {
  const { session, bot, page, press } = await open(PHONE);
  const start = session.clock.now();
  const shows = (text) => page.getByRole('status').getByText(text).waitFor();
  await press(/^Clock/);
  await press('+1 hour');
  await shows(/January 5, 2026.*1:00/);
  await press('+1 day');
  await shows('January 6');
  await page.getByLabel('Amount').fill('2.5');
  await press('hours');
  await press('Skip with the bot off');
  await shows('The bot has restarted.');
  expect([session.clock.now() - start, bot.starts]).toEqual([DAY + 3.5 * HOUR, 2]);
  expect(await misfits(page)).toEqual([]);
});

test('a wait, a missing answer, the bot’s errors and a lost connection all show', async () => {
  const { bot, page, composer, say, press, message } = await open(DESKTOP, { deadlines: { callbackMs: 1500 } });
  await say('/slow');
  await message('Longtable is thinking…');
  bot.finish();
  await message('At last');
  await say('/gallery');
  await press('Ignored');
  await page.locator('[aria-busy=true]', { hasText: 'Ignored' }).waitFor();
  await message('The bot did not answer.');
  await say('/crash');
  await page.getByRole('alert').getByText('out of dice').waitFor();
  await page.context().setOffline(true);
  await say('Anyone?');
  await page.locator('.composer').getByText('The sandbox cannot be reached.').waitFor();
  await expect.poll(() => composer.inputValue()).toBe('Anyone?');
});

test('the view follows new messages, and stays put for a reader who has scrolled up', async () => {
  const { session, page, press, message } = await open(PHONE);
  const [bob, table] = [session.chat.person('bob'), session.chat.channel('table')];
  const topOf = async (text) => Math.round((await (await message(text)).boundingBox()).y);
  await page.getByText('Pull up a chair').waitFor();
  const posts = Array.from({ length: 120 }, (_, index) => bob.type(table, `Post ${index}.`));
  await expect.poll(() => topOf('Post 119.')).toBeLessThan(720);
  await press('Show earlier messages');
  await message('Post 0.');
  await (await message('Post 60.')).evaluate((element) => element.scrollIntoView());
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const top = await topOf('Post 60.');
  bob.edit(posts[30], 'Longer\n'.repeat(10));
  bob.type(table, 'Newest');
  await message('Newest');
  await expect.poll(async () => Math.abs((await topOf('Post 60.')) - top)).toBeLessThanOrEqual(1);
  await press('New messages');
  await expect.poll(() => topOf('Newest')).toBeLessThan(720);
});
