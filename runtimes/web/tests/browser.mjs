import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const desktop = { viewport: { width: 800, height: 500 } };
export const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

export function launch(...args) {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
  if (!executablePath) throw new Error('These tests need chromium on the PATH.');
  // A build machine has no graphics card, so WebGL runs in software.
  return chromium.launch({
    executablePath,
    args: ['--enable-unsafe-swiftshader', '--use-angle=swiftshader', '--disable-quic', ...args],
  });
}

/** Opens a file or an address. `complaints` gathers errors, warnings, and requests for anything but a file's page. */
export async function open(browser, target, device = desktop) {
  const isFile = typeof target === 'string';
  const address = (isFile ? pathToFileURL(target) : target).href;
  const page = await browser.newPage(device);
  const complaints = [];
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    // The software renderer remarks on its own speed.
    if (['error', 'warning'].includes(message.type()) && !message.text().includes('GL Driver Message'))
      complaints.push(message.text());
  });
  page.on(
    'request',
    (request) => isFile && request.url() !== address && complaints.push(`A request for ${request.url()}`),
  );
  await page.addInitScript(() => {
    window.draws = 0;
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      window.draws++;
      drawElements.apply(this, args);
    };
  });
  await page.goto(address);
  await phaseOf(page);
  return { page, complaints };
}

/** Waits while a level loads. */
export async function phaseOf(page) {
  await page.waitForFunction(() => document.body.dataset.phase !== 'loading');
  return page.evaluate(() => document.body.dataset.phase);
}

export function shows(page, id, text) {
  return page.waitForFunction(([one, words]) => document.getElementById(one).innerText.includes(words), [id, text]);
}

export function atRest(page) {
  return page.waitForFunction(() => window.sightline?.isBusy === false);
}

export function frames(page, count) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}
