import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { Session } from '../../../src/sandbox/session.ts';
import { servePage } from '../../../src/sandbox/web/serve.ts';

export const PHONE = { viewport: { width: 360, height: 720 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const args = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/**
 * Gives the function that opens the page of a new sandbox. Its test fails if the page throws, breaks its own
 * security policy, or asks for anything outside the sandbox.
 */
export function useBrowser() {
  let browser = null;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: inject('chromium'), args });
  });
  afterAll(() => browser?.close());

  return async function open(device, options = {}) {
    const session = await Session.start({ seed: 'page', ...options });
    const page = await browser.newPage({ ...device, timezoneId: 'UTC' });
    const faults = [];
    onTestFinished(async () => {
      await page.close();
      await session.close();
      expect(faults).toEqual([]);
    });
    const address = servePage(session);
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
    page.on('request', (request) => request.url().startsWith(address) || faults.push(request.url()));
    await page.goto(address);
    // The page has loaded before it has been sent anything to show.
    await page.locator('.line textarea').waitFor();
    return { session, page, ...gesturesOn(page) };
  };
}

function gesturesOn(page) {
  const composer = page.locator('.line textarea');
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).last().click();
  return {
    composer,
    press,
    /** The newest message with this text, once there is one. */
    async message(text) {
      const message = page.getByRole('article').filter({ hasText: text }).last();
      await message.waitFor();
      return message;
    },
    async say(line) {
      await composer.fill(line);
      await composer.press('Enter');
    },
    async pick(menu, name, within = page) {
      await within.getByRole('combobox', { name: menu }).last().click();
      await page.getByRole('option', { name }).first().click();
    },
    async become(name) {
      await page.locator('.user', { hasText: name }).click();
      await page.locator('.user[aria-pressed=true]', { hasText: name }).waitFor();
    },
  };
}

/** Names whatever sticks out sideways, and every control that is too small for a finger. Links in text are exempt. */
export function misfits(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('body *')]
      .filter((element) => {
        const { width, height, left, right } = element.getBoundingClientRect();
        const isControl = element.matches(':is(button, textarea, .box, .file-picker):not(.rich *)');
        return width > 0 && (left < 0 || right > 360.5 || (isControl && Math.min(width, height) < 43.5));
      })
      .map((element) => element.outerHTML.slice(0, 120)),
  );
}

export function textFile(name, text) {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
}
