import { readFileSync } from 'node:fs';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { useBrowser } from './browser';
import type { Server } from './server';

const FINGER = 44;

/** The text of the result, once the page has stopped working. */
export async function shown(page: Page): Promise<string> {
  await page.locator('body:not(:has([aria-busy=true])) #result article').first().waitFor();
  return (await page.locator('#result').textContent()) ?? '';
}

export async function press(page: Page, role: 'button' | 'link', name: string): Promise<string> {
  await page.getByRole(role, { name, exact: true }).click();
  return shown(page);
}

type Open = (query: string, options?: BrowserContextOptions, on?: Server) => Promise<Page>;

/** Opens the playground at a query, and waits for its result. */
export function usePlayground(server: Server): Open {
  const visit = useBrowser();
  return async (query, options, on = server) => {
    const page = await visit(on, `/?${query}`, options);
    await shown(page);
    return page;
  };
}

export async function download(page: Page, name: string): Promise<{ name: string; buffer: Buffer }> {
  const button = page.getByRole('button', { name, exact: true });
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
}

export async function upload(page: Page, label: string, name: string, content: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: label }).click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

export function hasFocus(target: Locator): Promise<boolean> {
  return target.evaluate((element) => element === document.activeElement);
}

/** Presses Tab until the target has the focus, and fails if that takes more presses than `most`. */
export async function tabTo(target: Locator, most: number, key = 'Tab'): Promise<void> {
  for (let stops = 0; !(await hasFocus(target)); stops++) {
    expect(stops).toBeLessThan(most);
    await target.page().keyboard.press(key);
  }
}

/** The controls in sight that are too small for a finger. */
export function smallTargets(page: Page): Promise<string[]> {
  return page.locator('a, button:not(#skip), select, summary, textarea, input').evaluateAll(
    (controls, least) =>
      controls.flatMap((control) => {
        const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
        return control.checkVisibility() && Math.min(width, height) < least - 0.5
          ? control.outerHTML.slice(0, 100)
          : [];
      }),
    FINGER,
  );
}

/** Pastes into Import, which must be open, and has it read. */
export async function paste(page: Page, what: 'monsters' | 'tables' | 'character', text: string): Promise<string> {
  await page.getByLabel('What is it?').selectOption(what);
  await page.getByLabel('Text', { exact: true }).fill(text);
  return press(page, 'button', 'Read it');
}

/** Presses a button of Import, and waits to be told that. */
export async function change(page: Page, button: string, told: string): Promise<void> {
  await page.getByRole('button', { name: button, exact: true }).click();
  await page.locator('.notice').getByText(told).waitFor();
}
