import { readFileSync } from 'node:fs';
import { parse, parseAllDocuments } from 'yaml';
import { packageFile, packageVersion } from '../../src/server/package';
import { readSettings, SETTING_NAMES, type Settings } from '../../src/server/settings';
import { useService } from '../support/service';

const read = (...path: string[]): string => readFileSync(packageFile('deploy', ...path), 'utf8');

const replica = parse(read('compose.yaml')).services['tenfoot-1'];
const kustomization = parse(read('kubernetes', 'kustomization.yaml'));
const pod = parseAllDocuments(read('kubernetes', 'tenfoot.yaml'))[0]!.toJS().spec.template.spec;
const [container] = pod.containers;

function longestDrain({ DRAIN_DELAY_SECONDS, POOL_DEADLINE_SECONDS, REQUEST_TIMEOUT_SECONDS }: Settings): number {
  return DRAIN_DELAY_SECONDS + POOL_DEADLINE_SECONDS + REQUEST_TIMEOUT_SECONDS;
}

test.each<[string, [string, string][], number]>([
  [
    'Compose',
    Object.entries<string>(replica.environment).map(([name, value]) => [name, value.replace(/\$\{.*\}/, '')]),
    parseInt(replica.stop_grace_period),
  ],
  [
    'Kubernetes',
    container.env.map(({ name, value }: Record<string, string>) => [name, value]),
    pod.terminationGracePeriodSeconds,
  ],
])('%s gives only settings that the service takes, and waits out its longest drain', (_name, given, grace) => {
  expect(SETTING_NAMES).toEqual(expect.arrayContaining(given.map(([name]) => name)));
  expect(grace).toBeGreaterThan(longestDrain(readSettings(Object.fromEntries(given))));
});

test('Kubernetes runs this version, on the port that it listens on', () => {
  expect(kustomization.images).toMatchObject([{ name: container.image, newTag: packageVersion() }]);
  expect(container.ports).toMatchObject([{ containerPort: readSettings({}).PORT }]);
});

describe('the probes', () => {
  const running = useService({ API_KEYS: 'secret' });
  const statuses = (): Promise<number[]> =>
    Promise.all(
      [container.startupProbe, container.livenessProbe, container.readinessProbe].map(
        async ({ httpGet }) => (await running.http.get(httpGet.path)).status,
      ),
    );

  test('pass without a key, and only readiness fails in a drain', async () => {
    expect(await statuses()).toEqual([200, 200, 200]);
    running.service.tracker.startDraining();
    expect(await statuses()).toEqual([200, 200, 503]);
  });
});
