import type { Ruling } from '../../rules/model/ruling';

type Maker = (id: string, basis: Ruling['basis'], question: string, answer: string) => Ruling;

export function about(topic: Ruling['topic']): Maker {
  return (id, basis, question, answer) => ({ id, topic, question, answer, basis });
}

export const combatRuling = about('COMBAT');
export const spellRuling = about('SPELLS');
export const blackmoorRuling = about('BLACKMOOR');
export const explorationRuling = about('EXPLORATION');

/** What both editions leave open about attacks, saves and magic. */
export const COMMON_COMBAT_RULINGS: readonly Ruling[] = [
  combatRuling(
    'hit-table-limits',
    'TEXT',
    'The hit tables stop at a few Armor Classes, and their figures stop rising at 20.',
    'For any Armor Class the roll needed is THAC0 less that class, never under 2 or over 20. The modified roll is compared with it, so a total of 20 hits anything.',
  ),
  combatRuling(
    'natural-one',
    'OTHER_EDITION',
    'A natural 20 always hits. What of a natural 1, and of saves?',
    'A natural 1 always misses. A save goes by its total alone, except that under the 1991 rules a 1 fails the second save that Remove Fear allows.',
  ),
  combatRuling(
    'strength-and-missiles',
    'TEXT',
    'Does Strength help a missile?',
    'No. It adds to hit and damage in melee only. Dexterity adds to the hit roll of whatever is fired or thrown, and never to its damage.',
  ),
  combatRuling(
    'cover-range',
    'TEXT',
    'Cover is said to be worth up to -4 in one place and -5 in another.',
    'Each hidden quarter of the body is -1, and cover that stops the missile is -1 more. A target wholly behind such cover cannot be shot at.',
  ),
  combatRuling(
    'minimum-damage',
    'JUDGMENT',
    'Can a penalty or a halving bring damage to nothing?',
    'No. Whatever is not wholly negated does at least 1 point.',
  ),
  combatRuling(
    'exhaustion',
    'JUDGMENT',
    'There are modifiers for the exhausted, but nothing says who is.',
    'It is a condition that the referee gives, or a long chase under the 1981 rules: -2 on its own attacks, and +2 on those against it. Under the 1981 rules its damage is 2 less too. Three turns of rest end it, so give it 180 rounds once the rest begins.',
  ),
  combatRuling(
    'wisdom-saves',
    'JUDGMENT',
    'Wisdom adjusts saves against magic. Which are those?',
    'All saves against wands or spells, and any other that a spell or magic item calls for. Breath never counts, and neither does a monster’s poison, touch or gaze.',
  ),
  combatRuling(
    'routine-at-once',
    'JUDGMENT',
    'Does one attack of a routine change the next?',
    'The attacks on one foe come together, so a victim paralyzed by the first claw is still rolled against for the second. In a battle, attacks left over when a foe drops go to the next.',
  ),
  combatRuling(
    'unarmed-damage',
    'OTHER_EDITION',
    'What does a fist do?',
    '1d2, plus Strength. A torch does 1d4, as fire.',
  ),
  combatRuling(
    'thrown-weapons',
    'JUDGMENT',
    'What becomes of what is shot or thrown?',
    'Arrows, bolts and flasks are gone. A thrown dagger, axe or spear is out of reach until the fight ends, and is then picked up. Changing weapons takes no time.',
  ),
  combatRuling(
    'resistances-do-not-stack',
    'JUDGMENT',
    'Do two protections from the same harm add up?',
    'Damage is halved once at most, and only the best reduction of each die applies. A second dose of a condition only makes it last longer.',
  ),
  combatRuling(
    'breath-dice',
    'JUDGMENT',
    'Resisting fire or cold takes 1 from each die, but a dragon’s breath has no dice.',
    'It counts as one die for each of the dragon’s Hit Dice.',
  ),
  combatRuling(
    'areas-without-a-grid',
    'JUDGMENT',
    'How many stand in a blast when there is no map?',
    'Those whom the caller names. Left to itself, an area catches one creature for each 5 feet of the side of a square of the same size: 8 for a fire ball, 4 for a lightning bolt. In a battle a blast also catches friends who are hand to hand with its targets.',
  ),
  combatRuling(
    'summoned-creatures',
    'JUDGMENT',
    'Can what is summoned summon in its turn?',
    'No. It counts as enchanted unless it is an animal, and then Dispel Magic sends it back.',
  ),
  combatRuling(
    'item-saves',
    'JUDGMENT',
    'Which deaths ruin a character’s gear, and what do items save against?',
    'Death in an area of fire, cold, lightning, acid or breath: always under the 1981 rules, as with Disintegrate, and with the itemSaves option under either. With that option each magic item rolls its owner’s save against breath or spells, adding its plus. Coins, gems and animals are spared.',
  ),
  combatRuling(
    'two-hands',
    'JUDGMENT',
    'A bow, a two-handed weapon or a mirror leaves no hand for a shield. For how long?',
    'From that attack until the next one that is made with one hand, or until the fight ends. A mirror costs the shield for as long as it is used.',
  ),
  combatRuling(
    'acid-on-gear',
    'JUDGMENT',
    'Oozes eat through gear in a stated time. Which gear, and can it be saved?',
    'A hit starts on the armor, or else the shield, or else the weapon in hand. The item is lost when the time is up, unless fire or the referee ends that first. Magic items are safe unless the monster’s own text says otherwise.',
  ),
  combatRuling(
    'vampire-banes',
    'JUDGMENT',
    'When is a holy symbol strongly presented, and when is garlic near enough?',
    'The symbol must be equipped, by someone who has not yet attacked in this fight. Garlic guards whoever carries it. Neither stops the gaze.',
  ),
  spellRuling(
    'spells-need-sight',
    'OTHER_EDITION',
    'Only some spells say that the target must be seen.',
    'So must any creature that is picked out from afar. A touch or an area needs no sight, and a scroll cannot be read without it.',
  ),
  spellRuling(
    'breaking-wards',
    'TEXT',
    'What ends a barrier against a kind of creature?',
    'A scroll’s ends for all inside when any of them strikes such a creature hand to hand, and so does a spell’s under the 1981 rules. Under the 1991 rules a shot or a spell ends a personal barrier too, and the circle opens only to the creature that was attacked. Charming or reading a mind is no attack.',
  ),
  spellRuling(
    'protection-scroll-numbers',
    'JUDGMENT',
    'Which creatures does a protection scroll hold back, when more come than it can?',
    'The first of each sort in the fight’s order, up to that sort’s number. One that gets through stays through.',
  ),
  spellRuling(
    'charm-new-saves',
    'JUDGMENT',
    'A charm’s new saves go by Intelligence, which few monsters are given.',
    'Without a score, bugbears, gnolls, lizard men, ogres, animals, plants and the mindless save every 30 days, and the rest every 7. The saves are rolled as time passes for the victim.',
  ),
  spellRuling(
    'burning-webs',
    'JUDGMENT',
    'How is a web set alight, and who is in it?',
    'By any fire that reaches one of its captives; a torch needs a hit on Armor Class 9. All who are entangled in that fight take 1d6, and are free within two rounds.',
  ),
  spellRuling(
    'scroll-curses',
    'JUDGMENT',
    'The curses of a scroll are only examples, and one is to be rolled again for a reader of the first level.',
    'Each scroll has one of the six. Under the 1991 rules a reader of the first level is made slow to heal instead of being drained; under the 1981 rules that reader dies. The wandering monster is named from the table of the reader’s level, for the referee to bring on.',
  ),
  spellRuling(
    'range-zero',
    'TEXT',
    'Is a range of 0 touch, or the caster?',
    'The caster, or an area around the caster. A spell that is passed by touch says so.',
  ),
  spellRuling(
    'magic-missile-count',
    'OTHER_EDITION',
    'When does a caster gain more magic missiles?',
    'Two more at level 6, at level 11, and every fifth level after. Several targets take them in turn.',
  ),
  spellRuling(
    'hold-person-count',
    'TEXT',
    'Does Hold Person reach 1d4 persons, or any four?',
    '1d4 of a group, or a single one who saves at -2.',
  ),
  spellRuling(
    'sleep-order',
    'JUDGMENT',
    'Who falls asleep first, and what do odd Hit Dice cost?',
    'The weakest go first. Pluses cost nothing, a creature under 1 Hit Die costs 1, and dice too few for the next creature are lost. Nothing above 4+1 is affected, and under the 1981 rules one of 4+1 only when no lesser creature is named, and then alone.',
  ),
  spellRuling(
    'shield-spell-ac',
    'JUDGMENT',
    'Can Shield make an Armor Class worse?',
    'No. The caster keeps whichever is better.',
  ),
  spellRuling(
    'web-strength',
    'JUDGMENT',
    'The time to break out of a web is given for only a few strengths.',
    'A giant, one as strong, or anything large of 4 Hit Dice or more, needs 2 rounds. Under the 1991 rules Strength 18 needs 4 rounds, and everyone else needs 2d4 turns. The entangled cannot attack.',
  ),
  spellRuling(
    'scroll-caster-level',
    'JUDGMENT',
    'At what level is a spell cast from a scroll?',
    'The reader’s, or the lowest level that could prepare the spell if that is higher. A ring casts at that lowest level.',
  ),
];
