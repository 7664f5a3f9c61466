import { OPERATIONS } from '../../src/operations/list';
import { EXAMPLES } from '../../src/web/client/examples';
import { overflowOf, PHONE, useBrowser } from './support/browser';
import { useServer } from './support/server';

const server = useServer();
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

  test('fits a phone', async () => {
    const page = await visit(server, '/docs/', PHONE);
    await page.locator('.opblock').first().waitFor();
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
});
