import { generateDungeon, monster, resolveAttack } from '../../src';
import { LIMITS } from '../../src/core/limits';
import { resolveRound } from '../../src/operations/all';
import { EXAMPLE_BATTLE } from '../../src/operations/battle/examples';
import { includable } from '../../src/server/rest/include';
import { sizeOf } from '../../src/server/work/size';
import { hero } from '../support/characters';
import { useService } from '../support/service';
import { until } from '../support/until';

const service = useService();
const ATTACK = { attacker: { character: hero() }, target: { monster: 'troll' }, seed: 'crypt' };
const attack = (query: string, body: object = ATTACK) => service.post(`/v1/attacks/resolve?${query}`, body);
const fieldsAdded = (body: object, plain: object): string[] => Object.keys(body).filter((name) => !(name in plain));

test('takes a list, a repeated parameter, any case, and an empty list', async () => {
  const { body: plain } = await attack('');
  const { text } = await attack('include=text,changed').expect(200);
  expect(fieldsAdded(JSON.parse(text), plain)).toEqual(['text', 'changed']);
  for (const query of ['include=changed&include=text', 'include=TEXT,%20changed,text&format=json'])
    await attack(query).expect(200, text);
  await attack('include=').expect(200, plain);
});

test('writes for the view, and leaves the states whole', async () => {
  const { body } = await attack('include=text,discord,changed&view=player');
  const answer = resolveAttack(ATTACK);
  expect(body.text).toBe(resolveAttack.format(answer, 'text', 'PLAYER'));
  expect(body.text).not.toBe(resolveAttack.format(answer, 'text'));
  expect(body.discord).toEqual(resolveAttack.format(answer, 'discord', 'PLAYER'));
  expect(body.changed).toEqual([answer.result.monsters[0]!.state]);
});

test('outranks Accept', async () => {
  const { body } = await attack('include=text').set('accept', 'text/plain').expect('content-type', /json/);
  expect(body).toMatchObject({ seed: 'crypt', text: expect.stringContaining('Troll') });
});

test('a look-up is kept and tagged apart from the plain one', async () => {
  const troll = monster({ id: 'troll' });
  const tags = new Set<string>();
  // The third of each comes from the short cut.
  for (let round = 0; round < 3; round++) {
    const whole = await service.http.get('/v1/monsters/troll?include=text');
    const plain = await service.http.get('/v1/monsters/troll');
    expect([whole.body, plain.body]).toEqual([{ ...troll, text: monster.format(troll, 'text') }, troll]);
    tags.add(whole.headers.etag!).add(plain.headers.etag!);
  }
  const [wholeTag, plainTag, ...others] = tags;
  expect(others).toEqual([]);
  await service.http.get('/v1/monsters/troll?include=text').set('if-none-match', wholeTag!).expect(304);
  await service.http.get('/v1/monsters/troll?include=text').set('if-none-match', plainTag!).expect(200);
});

test('works beside a file that is sent as the body', async () => {
  const { body } = await service.http
    .post('/v1/monsters/import?include=text')
    .send('Mire Hound: AC 5 [14], HD 3+1, Att 1 × bite (1d8), ML 8');
  expect(body).toMatchObject({ monsters: [{ name: 'Mire Hound' }], text: expect.stringContaining('Mire Hound') });
});

test('works in the pool, where the fields count as work', async () => {
  const input = { rooms: 100, floors: 2, seed: 'crypt' };
  const logged = async (query: string) => {
    const id = `dungeon-${query.length}`;
    const { body } = await service.post(`/v1/dungeons/generate?${query}`, input).set('x-request-id', id).expect(200);
    const { pooled, work } = await until(() => service.lines.find((line) => line.id === id));
    return { body, pooled, work: Number(work) };
  };
  const [plain, whole] = [await logged(''), await logged('include=text,changed')];
  expect(whole.pooled).toBe(true);
  expect(whole.work).toBeGreaterThan(plain.work);
  expect(whole.body.changed).toEqual(generateDungeon.changed(generateDungeon(input), input));
});

test('the fields count toward the limit on an answer’s size', async () => {
  const { bytes } = sizeOf((await attack('')).body);
  const limit = jest.replaceProperty<{ answerBytes: number }, 'answerBytes'>(LIMITS, 'answerBytes', bytes);
  try {
    await attack('').expect(200);
    expect((await attack('include=text,changed').expect(422)).body.code).toBe('LIMIT_EXCEEDED');
  } finally {
    limit.restore();
  }
});

test('`changed` is not worked out unless it is asked for', async () => {
  const looked = jest.spyOn(includable(resolveRound).get('changed')!, 'compute');
  const input = { battle: EXAMPLE_BATTLE };
  await service.post('/v1/battles/resolve-round?include=text', input).expect(200);
  expect(looked).not.toHaveBeenCalled();
  await service.post('/v1/battles/resolve-round?include=changed', input).expect(200);
  expect(looked).toHaveBeenCalledTimes(1);
  looked.mockRestore();
});

test.each([
  ['/v1/dice/roll?include=chnaged', {}, 'include', 'There is no "chnaged" to include. Did you mean "changed"?'],
  ['/v1/dice/roll?include=json', {}, 'include', 'rollDice can include: text, markdown, discord, changed.'],
  ['/v1/dice/roll?include=foundry', {}, 'include', 'rollDice has no Foundry document. It can include text,'],
  ['/v1/attacks/odds?include=changed', {}, 'include', 'attackOdds is not an action'],
  ['/v1/dice/roll?include=changed&format=discord', {}, 'include', 'Leave "format" out, and add discord to "include".'],
  ['/v1/dungeons/map.svg?include=text', {}, 'include', 'dungeonMapSvg gives a file'],
  ['/v1/dice/roll?includes=text', {}, 'includes', 'Did you mean "include"?'],
  ['/v1/dice/roll', { include: ['text'] }, 'include', '"include" goes in the address'],
  ['/v1/dice/roll', { format: 'text' }, 'format', '"format" goes in the address'],
])('%s with %j is refused', async (address, sent, path, advice) => {
  const { body } = await service.post(address, sent).expect(400);
  expect(body).toMatchObject({ code: 'BAD_INPUT', detail: expect.stringContaining(advice), errors: [{ path }] });
});
