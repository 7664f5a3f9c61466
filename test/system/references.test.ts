import type { Page } from 'playwright-core';
import { OPERATIONS } from '../../src/operations/list';
import { EXAMPLES } from '../../src/web/client/examples';
import { until } from '../support/until';
import { overflowOf, PHONE, useBrowser } from './support/browser';
import { useServer } from './support/server';

const server = useServer();
const KEY = 'open-sesame';
const MOUNTING = `
  const [express, { createApp }] = [require('express'), require('./dist/server')];
  createApp({ API_KEYS: '${KEY}', LOG_LEVEL: 'silent' }).then((app) => {
    const server = express().use('/rules', app).listen(0, '127.0.0.1', () =>
      console.log('listening on http://127.0.0.1:' + server.address().port));
  });`;
const mounted = useServer({ command: [process.execPath, '-e', MOUNTING] });
const visit = useBrowser();

describe('Swagger UI', () => {
  test('lists every operation, and runs examples as they stand', async () => {
    const page = await visit(server, '/docs');
    const names = new Set<string>();
    // A list this long is drawn only where it is in view.
    const scrollTo = async (name: string): Promise<void> => {
      await page.locator('.opblock').first().waitFor();
      await page.evaluate('window.scrollTo(0, 0)');
      for (let screens = 0; screens < 100; screens++) {
        await page.waitForTimeout(150);
        const shown = await page.locator('.opblock-summary-operation-id').allTextContents();
        for (const each of shown) names.add(each);
        if (shown.includes(name)) return;
        if (await page.evaluate('scrollY + innerHeight >= document.documentElement.scrollHeight - 1')) return;
        await page.evaluate('window.scrollBy(0, innerHeight / 2)');
      }
    };
    await scrollTo('the end');
    expect([...names]).toEqual(expect.arrayContaining(OPERATIONS.map(({ name }) => name)));
    const execute = async (name: string, accept?: string): Promise<string | null> => {
      await scrollTo(name);
      const operation = page.locator(`.opblock[id$="-${name}"]`);
      await operation.locator('.opblock-summary-control').click();
      if (accept !== undefined) await operation.getByLabel('Media Type').first().selectOption(accept);
      await operation.getByRole('button', { name: 'Execute' }).click();
      return operation.locator('.live-responses-table .response').textContent();
    };
    expect(await execute('rollDice')).toMatch(/^200.*"notation": "4d6kh3"/s);
    expect(await execute('monster', 'text/plain')).toMatch(/^200.*Troll\n═/s);
    expect(await execute('dungeonMapPngByLink')).toMatch(/^200.*image\/png/s);
  });

  test('finds an operation by its path, its id or its summary, and opens it', async () => {
    const page = await visit(server, '/docs');
    const { paths } = await (await page.request.get(`${server.url}/openapi.json`)).json();
    const find = async (phrase: string, name: string): Promise<void> => {
      await page.getByLabel('Find an operation').fill(phrase);
      await page.locator(`.opblock[id$="-${name}"]`).waitFor();
      expect(await page.locator('.opblock').count()).toBeLessThan(4);
    };
    await find('/games/play', 'playGame');
    await find(paths['/v1/packs/check'].post.summary, 'checkPack');
    await find('RESOLVEROUND', 'resolveRound');
    await page.locator('.opblock[id$="-resolveRound"] .opblock-summary-control').click();
    await page.getByRole('button', { name: 'Execute' }).waitFor();
  });

  test('opens a linked operation without writing out its types, and follows each when it is asked for', async () => {
    const page = await visit(server, '/docs#/Battles/resolveRound');
    const operation = page.locator('.opblock.is-open[id$="-resolveRound"]');
    await operation.getByRole('button', { name: 'Execute' }).waitFor();
    const held = await page.evaluate<string>('JSON.stringify(ui.specSelectors.specResolvedSubtree(["paths"]))');
    expect(held).toContain('"schema":{"$ref":"#/components/schemas/ResolveRoundPayload"}');
    expect(held).not.toContain('hitPointsByLevel":{');
    const answer = operation.locator('.response[data-code="200"]');
    await answer.getByRole('tab', { name: 'Schema' }).click();
    for (const field of ['result', 'state'])
      await answer
        .getByRole('button', { name: new RegExp(`^${field}\\b`) })
        .first()
        .click();
    await answer.getByRole('button', { name: /^adjustments/ }).waitFor();
    expect(await answer.textContent()).not.toContain('#/components');
    const refusal = await operation.locator('.response[data-code="400"] pre').textContent();
    expect(JSON.parse(refusal!).errors).toEqual([{ path: 'string', message: 'string' }]);
  });

  test('works under a path and with a key, by the keyboard alone', async () => {
    const page = await visit(mounted, '/rules/docs');
    await page.getByRole('button', { name: 'Authorize', exact: true }).press('Enter');
    await page.getByLabel('auth-bearer-value').pressSequentially(KEY);
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Close', exact: true }).last().press('Enter');
    await page.locator('.opblock-summary-control').first().press('Enter');
    const execute = page.getByRole('button', { name: 'Execute' });
    await execute.waitFor();
    for (let presses = 0; presses < 60 && !(await execute.evaluate((each) => each.matches(':focus'))); presses++)
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    expect(await page.locator('.live-responses-table .response').textContent()).toMatch(/^200/);
    expect(await page.locator('.request-url pre').textContent()).toContain('/rules/v1/');
  });

  test('fits a phone, with an operation open', async () => {
    const page = await visit(server, '/docs/#/Dice/rollDice', PHONE);
    await page.getByRole('button', { name: 'Execute' }).click();
    await page.locator('.live-responses-table').waitFor();
    expect(await overflowOf(page)).toBe(0);
  });
});

describe('GraphiQL', () => {
  test('opens with examples, and each one runs', async () => {
    const page = await visit(server, '/graphql');
    for (const { query } of EXAMPLES) {
      const name = /^(?:query|mutation) (\w+)/m.exec(query)![1]!;
      await page.getByRole('tab', { name }).getByText(name).click();
      await page.locator('.graphiql-query-editor').getByText(name, { exact: true }).waitFor();
      const answered = page.waitForResponse((response) => response.request().postDataJSON()?.query === query);
      await page.getByRole('button', { name: /^Execute/ }).click();
      expect({ name, ...(await (await answered).json()) }).toEqual({ name, data: expect.any(Object) });
      await page.locator('.result-window').getByText('"data"').waitFor();
    }
  });

  test('describes the schema, on a phone too', async () => {
    const page = await visit(server, '/graphql', PHONE);
    await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
    await page.getByRole('link', { name: 'Query', exact: true }).click();
    await page.getByText('Look up one monster.').first().waitFor();
    expect(await overflowOf(page)).toBe(0);
  });

  test('takes over the playground’s query', async () => {
    const page = await visit(server, '/?monster=troll');
    await page.getByRole('link', { name: 'Open in GraphiQL' }).click();
    await page.getByRole('button', { name: /^Execute/ }).click();
    await page.locator('.result-window').getByText('"data"').waitFor();
    expect(await page.locator('.result-window').textContent()).toContain('"name": "Troll"');
  });

  test('takes a link’s variables with its query', async () => {
    const query = 'query Linked($id: String!) { monster(id: $id) { name } }';
    const page = await visit(server, `/graphql#${new URLSearchParams({ query, variables: '{"id":"ogre"}' })}`);
    await page.locator('.graphiql-editor-tool').getByText('"ogre"').waitFor();
    const sent = page.waitForRequest((request) => request.postDataJSON()?.query === query);
    await page.getByRole('button', { name: /^Execute/ }).click();
    expect((await sent).postDataJSON().variables).toEqual({ id: 'ogre' });
  });

  test('adds the playground’s query to the user’s own tabs', async () => {
    const page = await visit(server, '/graphql');
    await page.getByRole('button', { name: 'New tab' }).click();
    await page.locator('.graphiql-query-editor .CodeMirror').click();
    await page.keyboard.press('Control+A');
    await page.keyboard.insertText('query Mine { rulesets { id } }');
    await until(() => page.evaluate<boolean>('sessionStorage["graphiql:tabState"].includes("Mine")'));
    const before = await page.getByRole('tab').allTextContents();
    await page.goto(`${server.url}/?monster=troll`);
    await page.getByRole('link', { name: 'Open in GraphiQL' }).click();
    await page.locator('.graphiql-query-editor').getByText('"troll"').waitFor();
    expect((await page.getByRole('tab').allTextContents()).slice(0, -1)).toEqual(before);
    await page.getByRole('tab', { name: 'Mine' }).getByText('Mine').click();
    await page.locator('.graphiql-query-editor').getByText('rulesets').waitFor();
  });

  test.each(
    Object.entries({
      'its form': async (page: Page) => {
        await page.getByLabel('API key').fill('wrong');
        await page.keyboard.press('Enter');
        await page.getByText('That key does not fit.').waitFor();
        await page.getByLabel('API key').fill(KEY);
        await page.keyboard.press('Enter');
      },
      'the headers': async (page: Page) => {
        await page.getByRole('button', { name: 'Headers', exact: true }).click();
        await page.locator('.graphiql-editor-tool .CodeMirror:visible').click();
        await page.keyboard.insertText(`{ "Authorization": "Bearer ${KEY}" }`);
      },
    }),
  )('loses its errors once the key is given in %s', async (_where, give) => {
    const page = await visit(mounted, '/rules/graphql');
    await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
    await page.getByText('Error fetching schema').waitFor();
    await give(page);
    await page.getByRole('link', { name: 'Query', exact: true }).waitFor();
    expect(await page.locator('body').innerText()).not.toMatch(/Error|API key/);
  });
});
