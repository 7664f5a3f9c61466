import { slug } from '../../core/words';
import type { CatalogRecord } from '../../rules/model/schemas/fields';

function term(name: string, description: string, ...aliases: string[]): CatalogRecord {
  return { id: slug(name), name, description, aliases };
}

export const GLOSSARY: readonly CatalogRecord[] = [
  term(
    'Ability Score',
    'One of six figures from 3 to 18 that describe a character: Strength, Intelligence, Wisdom, Dexterity, Constitution and Charisma.',
    'Str',
    'Int',
    'Wis',
    'Dex',
    'Con',
    'Cha',
  ),
  term(
    'Alignment',
    'Where a creature stands between Law and Chaos: Lawful, Neutral or Chaotic. Each has a tongue of its own.',
    'Al',
  ),
  term(
    'Armor Class',
    'How hard something is to hit. An unarmored person has 9, and lower is better. Ascending armor class is 19 minus it.',
    'AC',
  ),
  term(
    'Blindness',
    'Being unable to see: the victim attacks at -4, is attacked at +4, and moves at half speed, or at three quarters when led.',
  ),
  term('Caller', 'The player who gathers the party’s decisions and passes them to the referee.'),
  term('Campaign', 'A run of adventures with the same characters in the same world.'),
  term('Caster', 'Whoever is casting a spell, whether character or monster.'),
  term(
    'Charge',
    'One use of a wand, staff or rod. Players are never told how many are left, and they cannot be renewed.',
  ),
  term(
    'Charm',
    'An enchantment that makes its victim treat the charmer as a friend, protect it, and obey simple orders.',
  ),
  term(
    'Class',
    'A character’s calling or kindred, such as thief or elf. It sets Hit Dice, saving throws, and the weapons, armor and spells allowed.',
    'Character Class',
  ),
  term('Coin', 'The unit of weight: what one coin of any metal weighs, about a tenth of a pound.', 'cn'),
  term(
    'Concentration',
    'Holding a magical effect by attention alone. It rules out other actions, and a wound or a failed save ends it.',
  ),
  term('Copper Piece', 'The least coin. A hundred make one gold piece.', 'cp'),
  term(
    'Cover',
    'Something other than a shield between a target and a missile. Each quarter of the body hidden is -1 to hit.',
  ),
  term(
    'Damage',
    'The hit points that a blow, spell or hazard takes away. A hit that can do harm always does at least 1.',
  ),
  term('Demihuman', 'A dwarf, elf or halfling: a people close enough to humans to be played as a class.'),
  term(
    'Die',
    'Written d and the number of sides, with how many to roll in front: 3d6 is the sum of three six-sided dice. d% gives 1 to 100.',
    'Dice',
  ),
  term('Dungeon', 'Any enclosed place of adventure made of rooms and passages: a cave, a tomb, a ruin’s cellars.'),
  term('Dungeon Level', 'How deep a floor lies. Deeper floors hold stronger monsters and richer treasure.'),
  term('Duration', 'How long a spell or effect goes on, in rounds or turns.'),
  term('Effect', 'In a spell’s entry, the creatures, objects or space that it acts on.', 'Area of Effect'),
  term('Electrum Piece', 'A coin of gold alloyed with silver, worth half a gold piece.', 'ep'),
  term(
    'Enchanted',
    'Said of a creature that magic summoned, animates or controls, or that only magic weapons can hurt. One that silver hurts does not count.',
  ),
  term('Encounter', 'The party meeting monsters or other people. Time changes from turns to rounds.'),
  term(
    'Encumbrance',
    'The weight and bulk of all that a character carries, in coins. It sets the movement rate.',
    'Load',
  ),
  term(
    'Energy Drain',
    'An attack that takes away a level or Hit Die, with no saving throw. Losing the last one is death.',
  ),
  term('Evasion', 'Running from an encounter and trying to shake off pursuit.'),
  term(
    'Experience Level',
    'A character’s rank in its class. Each new one brings hit points, and in time better attacks, saves and spells.',
    'Character Level',
    'Level',
  ),
  term(
    'Experience Points',
    'The measure of a character’s progress: one for each gold piece won, and an award for each monster defeated.',
    'XP',
  ),
  term('Gold Piece', 'The coin in which prices and treasure are reckoned.', 'gp'),
  term(
    'Hit Dice',
    'The dice rolled for hit points, d8s for a monster. A figure such as 3+1 adds to the total, and each asterisk marks a special ability.',
    'HD',
  ),
  term('Hit Points', 'How much damage a creature can take. At 0 it dies.', 'hp'),
  term(
    'Hit Roll',
    'The d20 rolled to attack. It hits if, with modifiers, it reaches the number needed against the target’s armor class.',
    'Attack Roll',
  ),
  term(
    'Infravision',
    'Seeing by heat in the dark, usually to 60 feet. Any light nearby spoils it, and fire dazzles it. Nobody can hide from it in full darkness.',
  ),
  term('Initiative', 'A d6 that each side rolls every round. The higher side acts first, and tied sides act together.'),
  term('Key', 'The referee’s notes on each numbered room of a map.', 'Room Key'),
  term('Lair', 'Where monsters live. They are met there in greater numbers, with their main treasure.'),
  term('Melee', 'Fighting hand to hand, within 5 feet.'),
  term('Missile Fire', 'Shooting or throwing at a target more than 5 feet off.'),
  term('Monster Level', 'A rough measure of a monster’s danger: its whole Hit Dice plus its asterisks.'),
  term(
    'Morale',
    'A score from 2 to 12 for the will to go on fighting. A 2d6 roll above it means flight or surrender.',
    'ML',
  ),
  term(
    'Movement Rate',
    'Feet covered in a turn of careful exploring. A third of it is covered in a round of combat.',
    'MV',
    'Move',
  ),
  term('Non-Player Character', 'A person whom the referee plays.', 'NPC'),
  term(
    'Normal Man',
    'A human with no class, who attacks and saves a little worse than a first-level fighter.',
    'NM',
    'Normal Human',
  ),
  term(
    'Number Appearing',
    'The dice for how many of a monster are met: first in a dungeon room, then in its lair.',
    'NA',
  ),
  term(
    'Paralysis',
    'Being awake but unable to move or speak, usually for 2d4 turns. Attacks on the victim always hit.',
  ),
  term('Petrification', 'Being turned to stone, with everything worn and carried.'),
  term('Platinum Piece', 'The greatest coin, worth five gold pieces.', 'pp'),
  term('Player Character', 'An adventurer whom a player runs.', 'PC'),
  term(
    'Poison',
    'Venom or a deadly draught. Failing the save usually kills; an optional rule makes it do damage instead.',
  ),
  term(
    'Prime Requisite',
    'The ability that matters most to a class. A high score adds to experience earned, and a low one takes from it.',
  ),
  term('Quarrel', 'A crossbow’s missile.', 'Bolt'),
  term('Range', 'How far a spell or missile reaches. Missiles have +1 to hit at short range and -1 at long.'),
  term('Reaction Roll', 'A 2d6 roll for how monsters or strangers take to the party. A speaker’s Charisma adjusts it.'),
  term(
    'Referee',
    'The player who prepares the dungeon, runs everyone but the player characters, and has the last word on the rules.',
    'Dungeon Master',
    'DM',
    'Game Master',
  ),
  term('Retainer', 'A hired adventurer who follows a player character for a share of the treasure.'),
  term('Retreat', 'Turning and running from a melee. The runner cannot strike back, and is hit more easily.'),
  term('Round', 'Ten seconds of an encounter: time for one action.'),
  term(
    'Saving Throw',
    'A d20 rolled to escape or halve a special attack. It succeeds at or above the number for that kind of danger.',
    'Save',
  ),
  term('Secret Door', 'A door made to pass for a wall or a fitting. It takes a search to find.'),
  term('Silver Piece', 'A coin worth a tenth of a gold piece.', 'sp'),
  term('Spell Level', 'A spell’s rank in power. It is not the level that its caster must be.'),
  term('Surprise', 'Being caught unready, usually on 1 or 2 on a d6, and so losing the first round of a fight.'),
  term(
    'THAC0',
    'The roll needed to hit armor class 0. Take the target’s armor class from it for the roll needed against that target.',
  ),
  term(
    'Treasure Type',
    'A letter that names the chances and amounts of coins, gems, jewelry and magic that a monster has.',
  ),
  term('Turn', 'Ten minutes of exploring, or 60 rounds.', 'Game Turn'),
  term('Turning Undead', 'A cleric’s power to drive off the undead, or at high levels to destroy them.'),
  term(
    'Undead',
    'Dead things that dark magic keeps moving. They make no sound, and sleep, charm, hold and poison do nothing to them.',
  ),
  term(
    'Wandering Monster',
    'A monster met by chance instead of in a keyed room. The usual check is 1 in 6, every other turn.',
  ),
  term('Withdrawal', 'Backing out of a melee with one’s guard up.', 'Fighting Withdrawal'),
];
