import { characterSheet, rollCharacter } from '../../../../src/operations/characters';
import type { Character } from '../../../../src/operations/characters/character-shape';
import { itemLine } from '../../../../src/operations/common/item';
import { importCharacter } from '../../../../src/operations/imports';
import { generateHoard } from '../../../../src/operations/treasure';
import { CLASSES, RULESET_IDS, type CharacterClass, type RulesetId } from '../../../../src/rules/model/basics';
import { bookClass } from '../../../../src/rules/model/lookups';
import { printCoins } from '../../../../src/rules/treasure/coins';
import { printValuables } from '../../../../src/rules/treasure/valuables';
import { RULESETS } from '../../../../src/rulesets';
import { call, formatted } from '../../../support/call';
import { carried, hero, sheet, worn } from '../../../support/characters';
import { RUNS } from '../../../support/fuzzing';
import { characterSchema } from '../../../support/tabletop-schemas';

const SEEDS = Math.ceil(RUNS / 10);

/** Rolled, hurt, a spell down, and with a hoard's magic and valuables on a mule or about it. */
function adventurer(ruleset: RulesetId, name: CharacterClass, level: number, seed: string): Character {
  const { state } = call(rollCharacter, { ruleset, class: name, level, seed }).result;
  const hoard = call(generateHoard, { ruleset, type: level % 2 === 0 ? 'A' : 'G', seed }).result.state;
  const loot = hoard.items.map((item, index) => ({
    ...item,
    key: `loot-${index}`,
    identified: true,
    container: 'mule',
  }));
  return sheet({
    ...state,
    xp: state.xp + 77,
    hitPoints: Math.ceil(state.hitPoints / 2),
    preparedSpells: state.preparedSpells.map((spell, index) => (index === 0 ? { ...spell, cast: true } : spell)),
    equipment: [...state.equipment, carried('mule', { coinsHeld: 90 }), ...loot],
    coins: { ...state.coins, sp: 90, ep: 3 },
    gems: hoard.gems,
    jewelry: hoard.jewelry,
  });
}

function figures(character: Character): object {
  const { state, equipment, spells, spellBook, containers, warnings: _warnings, ...rest } = character;
  const holder = (key: string | null): string | undefined => equipment.find((item) => item.key === key)?.name;
  return {
    ...rest,
    key: undefined,
    startingGold: undefined,
    attacks: rest.attacks.map((attack) => ({ ...attack, itemKey: undefined })),
    riches: [state.coins, state.gems, state.jewelry],
    equipment: equipment.map((item) => [itemLine('REFEREE', item), item.equipped, item.weight, holder(item.container)]),
    containers: containers.map(({ load, coins }) => [load, coins]),
    spells: spells.map(({ name, cast }) => `${name} ${cast}`).sort(),
    spellBook: spellBook.map(({ name }) => name).sort(),
  };
}

function throughFoundry({ state }: Character, common: object = {}): Character {
  const foundry = formatted(characterSheet, { character: state, ...common }, 'foundry');
  characterSchema.parse(foundry);
  return call(importCharacter, { foundry, ruleset: state.ruleset, ...common }).character;
}

/** Types in what the sheet prints. Printed coins do not say which kind is packed, so the silver is. */
function throughPaper(character: Character, common: object = {}): Character {
  const { state, name, level, xp, alignment, hitPoints, languages, equipment, spells, spellBook, containers } =
    character;
  const packed = containers.find(({ coins }) => coins > 0);
  return call(importCharacter, {
    ...{ ruleset: state.ruleset, name, class: character.className, level, xp, alignment, languages, ...common },
    abilities: state.abilities,
    maxHitPoints: hitPoints.max,
    hitPoints: hitPoints.current,
    items: [
      ...equipment.map((item) => {
        const place = item.equipped ? 'in use' : item.container === null ? 'carried' : `in ${item.container}`;
        return `${itemLine('REFEREE', item)} (${place})`;
      }),
      printCoins({ ...state.coins, sp: state.coins.sp - (packed?.coins ?? 0) }),
      packed === undefined ? '' : `${packed.coins} sp (on ${packed.key})`,
      ...printValuables([...state.gems, ...state.jewelry]),
    ],
    spells: [
      ...spells.map((spell) => (spell.cast ? `${spell.name} (cast)` : spell.name)),
      ...spellBook.map((spell) => `${spell.name} (book)`),
    ],
    notes: state.notes,
  }).character;
}

describe('a character that we print or export', () => {
  test.each(RULESET_IDS)('comes back with the same figures, in every class of %s', (ruleset) => {
    for (const [place, name] of CLASSES.entries()) {
      const top = bookClass(RULESETS[ruleset], name).levels.length;
      for (let seed = 0; seed < SEEDS; seed++) {
        const level = 1 + ((5 * place + seed) % top);
        const original = adventurer(ruleset, name, level, `${name} ${level} ${seed}`);
        // Only a state knows that a duel is still to be fought.
        const expected = { ...figures(original), provisional: false };
        expect(figures(throughFoundry(original))).toEqual(expected);
        expect(figures(throughPaper(original))).toEqual(expected);
      }
    }
  });

  test.each(RULESET_IDS)('comes back with each item of %s, in each of its forms', (ruleset) => {
    const { equipment, magicItems } = RULESETS[ruleset];
    const items = [
      ...equipment.all.map(({ id }) => ({ itemId: id, quantity: 2 })),
      ...magicItems.all.flatMap(({ id, found }) =>
        (found?.forms ?? [{}]).map((form) => ({ itemId: id, baseId: 'baseId' in form ? form.baseId : undefined })),
      ),
    ].map((item, index) => ({ ...item, key: `item-${index}`, identified: true }));
    const kinds = (character: Character): unknown[] =>
      character.equipment.map(({ itemId, name, quantity }) => [itemId, name, quantity]);
    for (let start = 0; start < items.length; start += 150) {
      const original = sheet(hero({ ruleset, equipment: items.slice(start, start + 150) }));
      expect(kinds(throughFoundry(original))).toEqual(kinds(original));
      expect(kinds(throughPaper(original))).toEqual(kinds(original));
    }
  });

  test('keeps its notes, its own things and a pack’s, and the player’s text stays text', () => {
    const pack = {
      id: 'moors',
      classes: [{ name: 'Peat Warden', basedOn: 'CLERIC', hitDie: 8 }],
      equipment: [{ name: 'Turf Spade', basedOn: 'club', damage: '1d6' }],
      spells: [{ name: 'Bog Light', basedOn: 'light-cleric' }],
    };
    const markup = '<b>1 & 2</b> [[1d6]] @UUID[Actor.x]{y}';
    const character = hero({
      ...{
        ruleset: 'BX',
        class: 'CLERIC',
        classId: 'peat-warden',
        level: 2,
        xp: 1_500,
        notes: `${markup}\nSecond line`,
      },
      preparedSpells: [{ spellId: 'bog-light' }],
      equipment: [
        worn('turf-spade'),
        carried('tin-whistle', { name: 'Tin whistle', quantity: 3, weight: 2.5, value: 0.5, notes: markup }),
        carried('mace', { name: 'Persuader', notes: 'A gift' }),
      ],
    });
    const packs = [pack];
    const original = call(characterSheet, { character, packs }).character;
    expect(figures(throughFoundry(original, { packs }))).toEqual(figures(original));
    expect(JSON.stringify(formatted(characterSheet, { character, packs }, 'foundry'))).not.toMatch(/<b>|\[\[1|@UUID\[/);
    expect(throughPaper(original, { packs })).toMatchObject({
      classId: 'peat-warden',
      spells: original.spells,
      attacks: [{ name: 'Turf Spade' }, { name: 'Persuader (Mace)' }],
    });
  });

  test('keeps what Foundry has no field for: its own Strength, its employer and a sword’s purpose', () => {
    const sentience = {
      intelligence: 12,
      ego: 12,
      alignment: 'LAWFUL' as const,
      languages: 2,
      powers: ['ESP'],
      purpose: 'Slay clerics',
    };
    const equipment = [
      worn('gauntlets-of-ogre-power', { identified: true }),
      worn('sword-plus-2', { identified: true, sentience }),
    ];
    const retainer = { employer: 'maud', employerName: 'Maud Thorn', morale: 8 };
    const { state } = throughFoundry(sheet(hero({ ruleset: 'BX', equipment, retainer })));
    expect(state).toMatchObject({ abilities: { strength: 10 }, retainer, equipment: [{}, { sentience }] });
  });

  test('is still a normal human', () => {
    const original = sheet({ ...hero(), level: 0, hitPointsByLevel: [3], hitPoints: 3 });
    for (const through of [throughFoundry, throughPaper]) expect(figures(through(original))).toEqual(figures(original));
  });
});

test('a key comes back from Foundry, so that a retainer still finds its employer', () => {
  expect(throughFoundry(sheet(hero({ key: 'maud', name: 'Maud Ferris' }))).key).toBe('maud');
});
