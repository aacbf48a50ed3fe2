// Chromium and Firefox. Playwright drives only its own build of Firefox, and Puppeteer any.
import { launch, type LaunchOptions } from 'puppeteer-core';
import { BROWSER_FLAGS, findBrowser } from '../../scripts/browser.ts';
import type { Display } from './display.ts';
import type { Driver } from './driver.ts';
import { pathOf } from './programs.ts';

async function drive(options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ timeout: 120_000, ...options });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return {
    goTo: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    async press(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

export const chromium = (): Promise<Driver> =>
  drive({ executablePath: findBrowser(), args: [...BROWSER_FLAGS, '--force-prefers-reduced-motion'] });

/** Firefox has no WebGL without a display. */
export const firefox = ({ env }: Display): Promise<Driver> =>
  drive({
    browser: 'firefox',
    executablePath: pathOf('firefox-esr'),
    headless: false,
    env,
    // With no names to look up, it cannot call home.
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 1, 'network.dns.disabled': true },
  });
