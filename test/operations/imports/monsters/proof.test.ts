import fc from 'fast-check';
import { TenfootError } from '../../../../src/core/errors';
import { NO_DICE } from '../../../../src/dice/roller';
import { renderDiscord } from '../../../../src/formats/discord';
import { foundryMonster } from '../../../../src/formats/foundry/monster';
import { renderMarkdown } from '../../../../src/formats/markdown';
import { damageOf } from '../../../../src/formats/stat-block';
import { renderText } from '../../../../src/formats/text';
import { readMonsters } from '../../../../src/imports/monsters';
import { monsterCard } from '../../../../src/operations/lookups/monster-card';
import { monsterView } from '../../../../src/operations/lookups/monster-view';
import { rollMonsters } from '../../../../src/operations/monsters';
import { checkPack } from '../../../../src/operations/packs';
import type { Ruleset } from '../../../../src/rules/model/ruleset';
import type { Monster, MonsterDraft } from '../../../../src/rules/model/schemas/monster';
import { statLine } from '../../../../src/rules/monsters/stat-line';
import { monsterStatistics } from '../../../../src/rules/monsters/statistics';
import { RULESETS } from '../../../../src/rulesets';
import { call, text } from '../../../support/call';
import { FUZZ_TIMEOUT_MS, RUNS } from '../../../support/fuzzing';
import { KILN_DRAKE, STYLES } from './fixtures';
import { one } from './support';

const cardOf = (ruleset: Ruleset, monster: Monster) =>
  monsterCard(monsterView(ruleset, monster), 'REFEREE', { ruleset, options: {}, dice: NO_DICE });

const FORMS: Readonly<Record<string, (ruleset: Ruleset, monster: Monster) => string>> = {
  text: (ruleset, monster) => renderText(cardOf(ruleset, monster)),
  Markdown: (ruleset, monster) => renderMarkdown(cardOf(ruleset, monster)),
  Discord: (ruleset, monster) => JSON.stringify(renderDiscord(cardOf(ruleset, monster))),
  Foundry: (ruleset, monster) => JSON.stringify(foundryMonster(ruleset, monster)),
  key: (ruleset, monster) =>
    `- 1 ${monster.name} (neutral; ${monster.xp} XP): ${statLine({ ruleset, options: {} }, monster)}. Hit points 1.`,
};

/** Foundry gives a breath the dice of its power, which no card prints in the attack line. */
function figuresOf(monster: MonsterDraft, original: Monster): string {
  const { armorClass, hitDice, morale, thac0, saves, xp, movement = {}, attacks = [], otherAttacks = [] } = monster;
  const powers = (original.otherAttacks ?? []).flatMap((routine) => routine.attacks).filter(({ power }) => power);
  const routines = [attacks, ...otherAttacks.map((routine) => routine.attacks)].map((routine) =>
    routine.map((each) => [each.count ?? 1, each.name, powers.some((use) => use.name === each.name) || damageOf(each)]),
  );
  return JSON.stringify([
    original.id,
    armorClass,
    hitDice,
    morale,
    thac0,
    saves,
    xp,
    Object.entries(movement).sort(),
    routines,
  ]);
}

function problemsOf(records: readonly MonsterDraft[]): readonly unknown[] {
  return call(checkPack, { pack: { id: 'imported', monsters: records } }).problems;
}

describe.each(Object.values(RULESETS))('every monster of $id', (ruleset) => {
  test.each(Object.entries(FORMS))('comes back from its %s form', (_, print) => {
    const { all } = ruleset.monsters;
    const { monsters, warnings } = readMonsters(ruleset, all.map((monster) => print(ruleset, monster)).join('\n'));
    expect(warnings).toEqual([]);
    expect(monsters.map(({ record }, index) => figuresOf(record, all[index] as Monster))).toEqual(
      all.map((monster) => {
        const { thac0, saves } = monsterStatistics(ruleset, monster);
        return figuresOf({ ...monster, thac0, saves }, monster);
      }),
    );
  });
});

test('a rolled group comes back from its card', () => {
  const troll = RULESETS.BX.monsters.get('troll');
  const group = one(text(rollMonsters, { monster: 'troll', count: 3, ruleset: 'BX' }));
  expect(group).toMatchObject({ count: 3, record: { name: 'Trolls', hitDice: troll.hitDice, xp: troll.xp } });
});

describe('fuzzing', () => {
  const samples = [...STYLES.map(([, sample]) => sample), JSON.stringify(KILN_DRAKE)];
  const junk = fc.oneof(
    fc.constantFrom(
      ...'()[]{}*|/\\+-,;:"\n0×Ж',
      '999999',
      ' or ',
      ' to ',
      '1d0',
      '0d6',
      ' AC ',
      ' HD ',
      ' + poison',
      '1/2',
    ),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const edit = fc.tuple(fc.nat(2_000), fc.nat(6), junk);
  const mutated = fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 12 }))
    .map(([sample, edits]) =>
      edits.reduce(
        (sent, [at, cut, put]) => sent.slice(0, at % sent.length) + put + sent.slice((at % sent.length) + cut),
        sample,
      ),
    );

  test(
    'gives a refusal, or records that a pack takes as they are',
    () => {
      fc.assert(
        fc.property(
          fc.oneof(
            { arbitrary: mutated, weight: 9 },
            { arbitrary: fc.array(junk).map((parts) => parts.join('')), weight: 1 },
          ),
          (sent) => {
            let records: MonsterDraft[];
            try {
              records = readMonsters(RULESETS.BASIC, sent).monsters.map(({ record }) => record);
            } catch (error) {
              if (error instanceof TenfootError) return;
              throw error;
            }
            expect(problemsOf(records)).toEqual([]);
          },
        ),
        { seed: 16, numRuns: RUNS * 8 },
      );
    },
    FUZZ_TIMEOUT_MS,
  );

  test('names that no id can spell, or that are alike, still go into one pack', () => {
    const names = ['Жаба', 'Жук', 'Imp', 'imp', 'Imp (no. 2)', 'Weißwurm', 'Troll', 'Vampire'];
    const { monsters } = readMonsters(RULESETS.BASIC, names.map((name) => `${name}: AC 5, HD 2`).join('\n'));
    expect(monsters).toHaveLength(names.length);
    expect(problemsOf(monsters.map(({ record }) => record))).toEqual([]);
  });
});
