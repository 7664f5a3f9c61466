import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import type { Server } from './server';
import { program } from './shell';

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

type Visit = (server: Server, path: string, options?: BrowserContextOptions) => Promise<Page>;

/**
 * Opens pages in the system's Chromium for the tests of the enclosing block. A test fails if one of its pages throws,
 * breaks its content security policy, lacks a file, or asks for anything from another origin.
 */
export function useBrowser(): Visit {
  let browser: Browser;
  let faults: string[] = [];
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? program('chromium'),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async (server, path, options) => {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(60_000);
    await page.route(
      (url) => url.protocol !== 'file:' && url.origin !== server.url,
      (route) => {
        faults.push(`Asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('response', (response) => response.status() === 404 && faults.push(`No ${response.url()}`));
    page.on('console', (message) => {
      // A refused call is logged too, and the tests make those on purpose.
      if (message.type() === 'error' && !message.text().startsWith('Failed to load')) faults.push(message.text());
    });
    await page.goto(server.url + path);
    return page;
  };
}

/** How many pixels of the page lie beyond the right edge of the screen. */
export function overflowOf(page: Page): Promise<number> {
  return page.evaluate((width) => document.documentElement.scrollWidth - width, page.viewportSize()!.width);
}
