import { z } from 'zod';
import { EQUIPMENT } from '../../catalog/catalogs';
import { matchItem } from '../../catalog/find';
import { capitalized, grouped, listed, spoken } from '../../core/words';
import type { Card, Fact } from '../../formats/card';
import { foundryGoods } from '../../formats/foundry/items';
import { equipmentLimit } from '../../rules/items/usable';
import { armorClassFact } from '../../rules/model/armor-words';
import { ascending } from '../../rules/model/basics';
import type { RulesContext } from '../../rules/model/context';
import { SIZES } from '../../rules/model/effects/terms';
import { EQUIPMENT_CATEGORIES } from '../../rules/model/kinds';
import { classedAs } from '../../rules/model/lookups';
import type { Ruleset } from '../../rules/model/ruleset';
import type { Equipment } from '../../rules/model/schemas/equipment';
import { printGold } from '../../rules/treasure/coins';
import { ClassType } from '../common/basics';
import { RangesType } from '../common/character-parts';
import { classFrom, classIdField } from '../common/class-input';
import { enumType, objectType, type Frozen, type Parsed } from '../define';
import { vehicleFacts, VehicleType, vehicleView, vesselFacts, VesselType, vesselView } from './craft';
import { allows, anyOf, cachedView, defineList, defineLookup, recordFields, recordView } from './lookup';

const CategoryType = enumType('EquipmentCategory', 'A part of the price list.', EQUIPMENT_CATEGORIES);

const WeaponType = objectType('Weapon', 'How a piece of equipment is fought with.', {
  damage: z.string().describe('Its damage dice.'),
  size: enumType(
    'WeaponSize',
    'Under BASIC, dwarves use no large weapon, and halflings only small ones.',
    SIZES,
  ).describe('Its size.'),
  melee: z.boolean().describe('Whether it can be used hand to hand.'),
  ranges: RangesType.nullable().describe('Null unless it is fired or thrown.'),
  thrown: z.boolean().describe('Whether it is itself the missile.'),
  ammunitionIds: z.array(z.string()).describe('The ids of what it fires.'),
  twoHanded: z.boolean().describe('Whether it takes both hands.'),
  blunt: z.boolean().describe('Whether it has neither edge nor point.'),
  slow: z.boolean().describe('Whether it strikes last in the round.'),
});

const equipmentShape = {
  ...recordFields,
  category: CategoryType.describe('What kind of thing it is.'),
  cost: z.number().describe('In gp, for one bundle.'),
  weight: z.int().describe('In coins, for one bundle; 0 where the rules give none.'),
  bundle: z.int().describe('Pieces sold together: 6 torches, 20 arrows, 7 days of rations.'),
  weapon: WeaponType.nullable().describe('For anything that can be fought with.'),
  armorClass: z.int().nullable().describe('What a suit of armor sets, descending.'),
  ascendingArmorClass: z.int().nullable().describe('19 minus the armor class.'),
  capacity: z.int().nullable().describe('Coins of weight that it holds or carries.'),
  vessel: VesselType.nullable().describe('For a boat or a ship.'),
  vehicle: VehicleType.nullable().describe('For a cart or a wagon.'),
  usableBy: z.array(ClassType).describe('The books’ classes that may use it.'),
  usableByIds: z.array(z.string()).describe('The ids of all the classes that may use it, a pack’s among them.'),
  option: z.string().nullable().describe('The option without which it is not for sale.'),
};
type EquipmentView = Parsed<typeof equipmentShape>;

function weaponFacts({
  damage,
  size,
  ranges,
  thrown,
  twoHanded,
  blunt,
  slow,
}: NonNullable<EquipmentView['weapon']>): Fact[] {
  const handling = [spoken(size), twoHanded && 'two-handed', blunt && 'blunt', slow && 'strikes last']
    .filter(Boolean)
    .join(', ');
  const facts: Fact[] = [
    ['Damage', damage],
    ['Handling', capitalized(handling)],
  ];
  return ranges === null
    ? facts
    : [...facts, [thrown ? 'Thrown' : 'Range', `${ranges.short}/${ranges.medium}/${ranges.long} ft`]];
}

function equipmentCard(item: EquipmentView, { ruleset, options }: RulesContext): Card {
  const { cost, bundle, weight, weapon, armorClass, capacity } = item;
  const users = item.usableByIds.map((id) => ruleset.classes.get(id).name.toLowerCase());
  const facts: Fact[] = [['Cost', printGold(cost) + (bundle === 1 ? '' : ` for ${bundle}`)]];
  if (weight > 0) facts.push(['Weight', `${grouped(weight)} cn`]);
  if (weapon !== null) facts.push(...weaponFacts(weapon));
  if (armorClass !== null) facts.push(armorClassFact(options, armorClass));
  if (capacity !== null) facts.push(['Holds', `${grouped(capacity)} cn`]);
  if (item.vessel !== null) facts.push(...vesselFacts(item.vessel, options));
  if (item.vehicle !== null) facts.push(...vehicleFacts(item.vehicle, options));
  if (['WEAPON', 'ARMOR', 'SHIELD'].includes(item.category)) facts.push(['Used by', capitalized(listed(users))]);
  return {
    title: item.name,
    subtitle: `${capitalized(spoken(item.category))} (${item.ruleset})`,
    blocks: [{ text: item.description }, { facts }],
  };
}

const EquipmentType = objectType('Equipment', 'Something on the price list.', equipmentShape, {
  card: (item, _view, context) => equipmentCard(item, context),
  foundry: ({ id }, { ruleset }) => foundryGoods(ruleset, id),
});

const equipmentView = cachedView((ruleset: Ruleset, item: Equipment): Frozen<EquipmentView> => {
  const { category, cost, weight, bundle = 1, weapon, armorClass = null, capacity = null, option = null } = item;
  const users = ruleset.classes.all.filter((record) => equipmentLimit(record, item) === undefined);
  return {
    ...recordView(ruleset, item),
    category,
    cost,
    weight: Math.ceil(weight),
    bundle,
    weapon:
      weapon === undefined
        ? null
        : {
            damage: weapon.damage,
            size: weapon.size,
            melee: weapon.melee,
            ranges: weapon.missile ?? null,
            thrown: weapon.missile?.thrown ?? false,
            ammunitionIds: weapon.ammunition ?? [],
            twoHanded: weapon.twoHanded ?? false,
            blunt: weapon.blunt ?? false,
            slow: weapon.slow ?? false,
          },
    armorClass,
    ascendingArmorClass: ascending(armorClass),
    capacity: capacity && Math.floor(capacity),
    vessel: item.vessel ? vesselView(item.vessel) : null,
    vehicle: item.vehicle === undefined ? null : vehicleView(item.vehicle),
    usableBy: users.filter((record) => classedAs(record).classId === undefined).map((record) => record.class),
    usableByIds: users.map(({ id }) => id),
    option,
  };
});

const listing = { catalog: EQUIPMENT, type: EquipmentType, view: equipmentView };

export const equipment = defineList({
  ...listing,
  name: 'equipment',
  route: '/v1/equipment',
  description: 'List the price list: weapons, armor and gear, and under BX animals, vehicles, ships and catapults.',
  filters: {
    category: anyOf(CategoryType, 'Only these kinds.'),
    class: ClassType.optional().describe('Only what this class may use.'),
    classId: classIdField,
    costMax: z.number().min(0).max(1_000_000).optional().describe('Only what costs this many gp or fewer.'),
  },
  where({ category, costMax = Infinity, ...wanted }, ruleset) {
    const user = classFrom(ruleset, wanted);
    return (item) =>
      allows(category, item.category) &&
      item.cost <= costMax &&
      (user === undefined || equipmentLimit(user, item) === undefined);
  },
  sorts: { cost: (item) => item.cost, weight: (item) => item.weight },
  columns: {
    Item: ({ name, bundle }) => (bundle === 1 ? name : `${name} × ${bundle}`),
    Kind: ({ category }) => spoken(category),
    'Cost (gp)': ({ cost }) => grouped(cost),
    'Weight (cn)': ({ weight }) => weight,
    Damage: ({ weapon }) => weapon?.damage ?? null,
    AC: (item, options) => (options.ascendingArmorClass ? item.ascendingArmorClass : item.armorClass),
  },
  example: { category: ['WEAPON'], class: 'CLERIC' },
});

export const equipmentItem = defineLookup({
  ...listing,
  name: 'equipmentItem',
  route: '/v1/equipment/{id}',
  description: 'Look up one piece of equipment.',
  find: (ruleset, name) =>
    ruleset.equipment.find(matchItem(ruleset, name)?.choice.itemId ?? '') ?? EQUIPMENT.find(ruleset, name),
  example: { id: 'long-bow' },
});
