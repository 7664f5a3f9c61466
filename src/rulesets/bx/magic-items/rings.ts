import type { Notation } from '../../../dice/dice';
import { condition, modifier, power, referee, refereed, saveOr } from '../../../rules/model/effects/build';
import type { SummonEffect } from '../../../rules/model/schemas/effect';
import type { MagicItem } from '../../../rules/model/schemas/magic-item';
import type { Use } from '../../../rules/model/schemas/power';
import { also, noted, REFEREED, ring, sensing, usedAsTold, type Does, type Told } from '../../common/magic-items/build';
import { RINGS } from '../../common/magic-items/wonders';
import { CLERIC_SCROLL, MAGIC_USER_SCROLL } from '../treasure/spell-lists';

export const WISH: Does = {
  use: noted(
    'A wish is granted as worded. Greed is twisted, the foundations of the world do not move, and whoever wishes for wishes leaves the game.',
  ),
  charged: true,
};

/** One human a round. `terms` says how long the charm holds. */
export function humanControl(modifier: number | undefined, terms: string): Use {
  const tally =
    'One more human can be tried each round, up to 6 Hit Dice in all, of which a normal human is half a die.';
  return {
    target: 'FOE',
    reach: 60,
    only: { any: ['HUMAN'], upToHitDice: '6' },
    effects: [saveOr('spells', condition('CHARMED'), { modifier }), referee(`${tally} ${terms}`)],
  };
}

export const HUMAN_CONTROL = humanControl(
  -2,
  'A charm holds until it is canceled or dispelled, or the item is put off.',
);

export const PLANT_CONTROL: Use = {
  target: 'FOE',
  reach: 60,
  area: [10, 10],
  only: { any: ['PLANT'] },
  effects: [condition('CHARMED'), referee('The plants in a 10-foot square move as told while the user concentrates.')],
};

export function telekinesis(coins: string): Use {
  const limits = referee(`Up to ${coins} coins of weight move 20 feet a round while the user concentrates.`);
  return {
    target: 'FOE',
    reach: 120,
    effects: [saveOr('spells', referee('The creature cannot resist being moved.')), limits],
  };
}

/** Once a day a servant comes from a ring, a bottle or a brazier. */
export function summons(monsterId: string, terms: Pick<SummonEffect, 'concentration'> = {}): Told {
  return (description) => ({
    use: {
      target: 'SELF',
      effects: [{ kind: 'summon', monsters: [{ monsterId, number: '1' }], ...terms }, referee(description)],
    },
    limit: { times: 1, per: '1 day' },
  });
}

function wishes(range: string, charges: Notation): MagicItem {
  const description = `It grants ${charges} wishes, exactly as worded. Greedy ones go awry, and a wish for more wishes is its maker’s last act.`;
  return ring(`Ring of ${range} Wishes`, description, WISH, { charges });
}

export const ALL_RINGS: readonly MagicItem[] = [
  ...RINGS,
  ring(
    'Ring of Human Control',
    'Humans within 60 feet, one a round and up to 6 Hit Dice in all, save against spells at -2 or are charmed. They ' +
      'stay so until released, dispelled, or the ring comes off.',
    { use: HUMAN_CONTROL },
  ),
  ring(
    'Ring of Plant Control',
    'While the wearer does nothing else, plants and plant monsters in a 10-foot square within 60 feet move as told.',
    { use: PLANT_CONTROL },
  ),
  ring('Ring of Delusion', 'It does nothing, but its wearer is sure that it is some other ring.', REFEREED, {
    cursed: true,
    loose: true,
  }),
  ring(
    'Ring of Djinni Summoning',
    'Once a day it calls a djinni, who serves the caller alone for up to a day.',
    summons('djinni'),
  ),
  ring(
    "Ring of Protection +1, 5' Radius",
    'The wearer and allies within 5 feet have +1 to saves and Armor Class 1 better.',
    [
      power('Protection', 'Armor Class is 1 better, and saves are at +1.', modifier({ armorClass: 1, save: 1 })),
      refereed('Shared protection', 'Allies within 5 feet of the wearer have the same bonuses.', 'FIGHT'),
    ],
  ),
  also(
    ring(
      'Ring of Regeneration',
      'The wearer regains a hit point a round, and regrows a finger in a day or a limb in a week. It mends no burns ' +
        'of fire or acid, and does nothing for the dead.',
      { traits: [{ kind: 'regenerate', amount: 1, except: ['FIRE', 'ACID'] }] },
    ),
    refereed('Regrowth', 'The wearer regrows a finger in a day, and a limb in a week.'),
  ),
  ring(
    'Ring of Spell Storing',
    'It holds 1d6 spells, which any wearer knows and can cast, one a round, at the lowest level that could. A spent ' +
      'spell returns when a caster casts that same spell on the ring.',
    REFEREED,
    {
      found: {
        spells: {
          count: '1d6',
          lists: [
            { ...CLERIC_SCROLL, upTo: 20 },
            { ...MAGIC_USER_SCROLL, upTo: 100 },
          ],
        },
      },
    },
  ),
  ring(
    'Ring of Spell Turning',
    'A spell cast at the wearer falls on its caster instead. After 2d6 spells the ring is spent.',
    { traits: [{ kind: 'spellTurning' }], charged: true },
    { charges: '2d6' },
  ),
  ring(
    'Ring of Telekinesis',
    'By thought alone the wearer moves up to 2,000 coins of weight within 120 feet, at 20 feet a round. A creature ' +
      'may save against spells.',
    { use: telekinesis('2,000') },
  ),
  wishes('1-2', '1d2'),
  wishes('1-3', '1d3'),
  wishes('2-4', '1d3+1'),
  ring(
    'Ring of X-Ray Vision',
    'Once a turn, standing still, the wearer sees through 30 feet of stone or 60 of wood, cloth or water, and finds ' +
      'every secret door and trap in a 10-foot square. Gold and lead stop it.',
    sensing(usedAsTold({ limit: { times: 1, per: '1 turn' } }), 'TRAPS_AND_DOORS', 30),
  ),
];
