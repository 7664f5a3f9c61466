import { slug } from '../../core/words';
import {
  DAYS_PER_MONTH,
  PEOPLES,
  type People,
  type Price,
  type PriceCategory,
  type TownRules,
  type TroopQuality,
} from '../../rules/model/edition/town';
import { Records } from '../../rules/model/records';

function priced(
  category: PriceCategory,
  per: Price['per'],
): (name: string, cost: number, description: string) => Price {
  return (name, cost, description) => ({ id: slug(name), name, category, cost, per, description });
}

const food = priced('FOOD', 'serving');
const daily = priced('SERVICE', 'day');
const once = priced('SERVICE', 'use');
const specialist = priced('SPECIALIST', 'month');
const mercenary = priced('MERCENARY', 'month');

type Wages = Partial<Readonly<Record<People, number>>>;

/** One record for each people that serves as this kind of troop. The bare name is the first of them. */
function troop(name: string, quality: TroopQuality, armorClass: number, arms: string, wages: Wages): Price[] {
  const description = `A soldier who brings ${arms}. The wage covers food and basic kit.`;
  return PEOPLES.flatMap((people) => (wages[people] === undefined ? [] : { people, wage: wages[people] })).map(
    ({ people, wage }, index) => ({
      ...mercenary(index === 0 ? name : `${people} ${name}`, wage, description),
      aliases: [`${people} ${name}`],
      quality,
      people,
      armorClass,
    }),
  );
}

const PRICES: readonly Price[] = [
  food('Ale or Wine', 0.5, 'A cup of either.'),
  food('Small Beer', 0.1, 'A mug of weak beer.'),
  food('Honey Mead', 1, 'A horn of mead.'),
  food('Bread', 0.01, 'A plain loaf.'),
  food('Soup', 0.1, 'A bowl of broth.'),
  food('Stew', 0.5, 'A bowl with meat in it.'),
  food('Roast Fowl', 1, 'A whole bird.'),
  food('Roast Joint', 2, 'A joint of meat.'),
  food('Cheese or Fruit', 0.1, 'A helping of either.'),

  daily('Stabling', 0.1, 'A stall for one animal.'),
  daily('Common Room', 0.1, 'A place on the floor of an inn.'),
  daily('Private Room', 1, 'A bed behind a door.'),
  once('Hot Bath', 0.1, 'A tub of hot water.'),
  once('Barber', 0.1, 'A shave and a trim.'),
  daily('Bearer', 0.1, 'Someone to carry things.'),
  daily('Guide', 0.1, 'Someone who knows the way.'),
  daily('Physician', 0.1, 'Someone to tend the sick.'),
  daily('Retainer', 1, 'The usual fee for a hired adventurer, besides a share of the treasure.'),

  specialist('Alchemist', 1000, 'Makes and studies potions.'),
  specialist('Animal Trainer', 500, 'Tames and teaches beasts.'),
  {
    ...specialist('Armorer', 100, 'Makes arms and armor, and keeps those of troops in repair.'),
    aliases: ['Armourer'],
  },
  {
    ...specialist('Assistant Armorer', 15, 'Two of them and a smith double an armorer’s work.'),
    aliases: ['Assistant Armourer'],
  },
  specialist('Engineer', 750, 'Plans and oversees large works.'),
  specialist('Sage', 2000, 'Answers obscure questions.'),
  { ...specialist('Smith', 25, 'Shoes horses and helps an armorer.'), aliases: ['Blacksmith'] },
  specialist('Spy', 500, 'Learns secrets. This is the least that one asks.'),
  specialist('Rower', 2, 'Pulls an oar on a galley.'),
  specialist('Sailor', 10, 'Works a ship.'),
  specialist('Captain', 250, 'Commands a ship.'),
  specialist('Navigator', 150, 'Keeps a ship on course out of sight of land.'),

  ...troop('Peasant', 'MILITIA', 9, 'no arms', { Human: 1 }),
  ...troop('Light Foot', 'MEN_AT_ARMS', 6, 'leather, shield and sword, and serves as a marine too', {
    Human: 2,
    Elf: 4,
    Orc: 1,
    Goblin: 0.5,
  }),
  ...troop('Heavy Foot', 'MEN_AT_ARMS', 4, 'chain, shield and sword', { Human: 3, Dwarf: 5, Elf: 6, Orc: 1.5 }),
  ...troop('Archer', 'MEN_AT_ARMS', 6, 'leather, short bow and sword', { Human: 5, Elf: 10, Orc: 3, Goblin: 2 }),
  ...troop('Crossbowman', 'MEN_AT_ARMS', 5, 'chain and a heavy crossbow', { Human: 4, Dwarf: 6, Orc: 2 }),
  ...troop('Longbowman', 'MEN_AT_ARMS', 5, 'chain, long bow and sword', { Human: 10, Elf: 20 }),
  ...troop('Light Horseman', 'MOUNTED', 7, 'a horse, leather and a lance', { Human: 10, Elf: 20 }),
  ...troop('Medium Horseman', 'MOUNTED', 5, 'a horse, chain and a lance', { Human: 15 }),
  ...troop('Heavy Horseman', 'MOUNTED', 3, 'a horse, plate, sword and lance', { Human: 20 }),
  ...troop('Mounted Bowman', 'MOUNTED', 9, 'a light horse and a short bow', { Human: 15, Elf: 30 }),
  ...troop('Mounted Crossbowman', 'MOUNTED', 9, 'a mule and a crossbow, and is always a dwarf', { Dwarf: 15 }),
  ...troop('Wolf Rider', 'MOUNTED', 7, 'a wolf, leather and a spear, and is always a goblin', { Goblin: 5 }),
];

export const TOWN: TownRules = {
  prices: new Records(PRICES),
  specialists: {
    ids: {
      armorer: 'armorer',
      assistant: 'assistant-armorer',
      smith: 'smith',
      trainer: 'animal-trainer',
      engineer: 'engineer',
    },
    armorer: { troops: 50, weapons: 5, shields: 3, suits: 1 },
    assistantsPerSmith: 2,
    teamTimes: [1, 2, 4],
    alchemy: { COPIES: 0.5, DEVISES: 2 },
    trainer: { animals: 6, firstTrickDays: DAYS_PER_MONTH, laterTrickDays: 14 },
  },
  troopMorale: { MILITIA: 6, BARBARIANS: 7, MEN_AT_ARMS: 8, VIKINGS: 8, MOUNTED: 9 },
  eliteMorale: 1,
  fanaticMorale: 2,
  dangerPay: 2,
  research: {
    SPELL: { goldPerLevel: 1000, weeksPerLevel: 2, leastFailurePercent: 15, fromLevel: 1 },
    MAGIC_ITEM: { goldPerLevel: 500, weeksPerLevel: 1, leastFailurePercent: 15, fromLevel: 9 },
  },
  // ruling: item-prices
  itemPrices: [
    { name: '20 Arrows +1', itemId: 'arrow', plus: 1, cost: 10_000, weeks: 4 },
    { name: 'Plate Mail +1', itemId: 'plate-mail', plus: 1, cost: 10_000, weeks: 26 },
    { name: 'Crystal Ball', itemId: 'crystal-ball', plus: 0, cost: 30_000, weeks: 26 },
    { name: 'Ring of X-Ray Vision', itemId: 'ring-of-x-ray-vision', plus: 0, cost: 100_000, weeks: 52 },
  ],
  mentorWeeks: 1,
  rewriting: { goldPerLevel: 1000, weeksPerLevel: 1 },
};
