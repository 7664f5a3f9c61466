import type { Ruling } from '../../rules/model/ruling';

function judged(id: string, question: string, answer: string): Ruling {
  return { id, topic: 'COMBAT', question, answer, basis: 'JUDGMENT' };
}

/** What neither edition says, and a battle without a referee or a map must settle. */
export const COMMON_BATTLE_RULINGS: readonly Ruling[] = [
  judged(
    'battle-distance',
    'Where does everyone stand, with no map?',
    'On a line. The sides start some feet apart, and each combatant moves toward its foes or away from them. Friends are always close enough to touch. Under BASIC a foe within 10 feet can be struck, since a 5-foot step is part of a blow.',
  ),
  judged(
    'simultaneous-steps',
    'What happens to one who is killed while initiative is tied?',
    'It completes the step that it was in, with the hit points that it had when the step began, and takes no part in later ones.',
  ),
  judged(
    'fixed-initiative',
    'Some monsters always win or lose initiative, yet a side rolls as one.',
    'They act before, or after, everyone else. The rest of their side rolls as usual.',
  ),
  judged(
    'spell-disruption',
    'Damage spoils a spell, but nobody declares actions ahead of time.',
    'Under BASIC a spell is lost when initiative is tied and a missile hurts the caster earlier in the same round.',
  ),
  {
    id: 'running-speed',
    topic: 'COMBAT',
    question: 'How fast is top speed in a fight?',
    answer: 'A round covers a third of the distance that a turn does, with any fraction dropped.',
    basis: 'TEXT',
  },
  {
    id: 'morale-fanatic',
    topic: 'COMBAT',
    question: 'A morale roll of 12 makes a fanatic, though it is higher than every score but 12.',
    answer:
      'Under BASIC double sixes pass, and that creature makes no more checks in the encounter. A score of 12 is never rolled for, and one of 11 cannot fail.',
    basis: 'TEXT',
  },
  {
    id: 'morale-triggers',
    topic: 'COMBAT',
    question: 'There are two lists of occasions for a morale check. Which applies?',
    answer:
      'Under BASIC a lone creature checks when first hit and when down to a quarter of its hit points. A side of several checks at the first death on any side and when half of it is out of action. Each check is made once, in the following round.',
    basis: 'TEXT',
  },
  judged(
    'morale-by-kind',
    'Who rolls morale on a side of several kinds of monster?',
    'Losses are counted for the whole side, and each kind makes one roll against its own score. The helpless count as out of action, and check once they recover. Where retainers check, each does so alone, and only at a quarter of its hit points.',
  ),
  judged(
    'flight-and-parting-blows',
    'When is one who runs away out of the fight?',
    'When the round ends. Until then foes who have yet to act can attack it at +2. One whose morale breaks and who cannot move surrenders. A chase is a matter for the pursuit rules.',
  ),
  judged(
    'hopeless-fights',
    'What does a side do when nothing that it has can harm its foes?',
    'Those without orders leave at the end of the first round in which nobody on the side found anything useful to do. If all of their foes are helpless, those are captured instead.',
  ),
  judged(
    'charm-changes-sides',
    'What does a charmed creature do in a battle?',
    'It fights for whoever charmed it and takes no orders. Its old friends do not turn on it unless they are ordered to.',
  ),
  judged(
    'xp-overcome',
    'Which foes who are not dead count as defeated?',
    'Those who surrendered, or were subdued, charmed or turned to stone, and a troll that is down when the fight ends. An ooze that splits shares its worth among the pieces.',
  ),
  judged(
    'surprise-mixed-sides',
    'Whose odds of surprise count on a mixed side?',
    "A side is as stealthy as its clumsiest member, and as alert as its most watchful. Only a monk's alertness, or never being surprised at all, outweighs a foe's special stealth.",
  ),
  judged(
    'turning-other-undead',
    'How is an undead creature turned that has no column of its own?',
    'By the first column whose monster has at least its Hit Dice, or else by the last. One attempt is made against one kind of undead.',
  ),
  judged(
    'gaze-timing',
    'When does a gaze or a stench reach one who was out of its range as the round began?',
    'Before the first blow between the two, and never twice in a round. The surprised cannot look away, and meet at any distance a gaze that otherwise needs melee.',
  ),
  judged(
    'areas-and-friends',
    'Whom else does area magic catch, with no map?',
    'Every friend within 5 feet of a foe that it is aimed at, the caster too unless the area spreads from its own hand. A bolt 5 feet wide and a breath can be aimed past friends.',
  ),
  judged(
    'fliers-aloft',
    'When is a flier out of reach?',
    'One who flies by magic, or outdoors on wings, keeps 20 feet up, where only missiles, magic and other fliers reach it. To strike hand to hand it comes down, and stays in reach until a turn in which it does something else. Foes who cannot reach it wait for that, unless it shoots at them or will not fight.',
  ),
  judged(
    'inert-foes',
    'What do those with no orders do about a foe that can neither move nor attack?',
    'They keep away, and spend nothing on it. Once no other foe is left they hold the field, and it earns them no XP.',
  ),
  judged(
    'marching-order',
    'Who stands in front when nobody says?',
    'Everyone but the characters who cast spells and wear no armor. Those stand 10 feet behind.',
  ),
  judged(
    'frontage',
    'How many can fight abreast?',
    'All, unless the battle is given a frontage, such as 2 or 3 for a 10-foot passage. The rest of each side then keep 10 feet behind, where they can shoot and cast, and step up as places fall empty.',
  ),
  judged(
    'outdoor-battles',
    'Which distances grow where ranges and moves are read as yards?',
    'Moves, charges, and the ranges of missiles, spells and powers. A touch, a blow, an aura, a breath and any other area stay in feet, and so does every distance that is sent or reported.',
  ),
  judged(
    'oil-pools',
    'Where does a pool of oil lie, and who steps in it?',
    'It lies 5 feet in front of whoever pours it, and burns anyone on foot who stands there as it is lit or moves into it later. Pouring and lighting take a round each. A torch or lantern lights it at once, and a tinder box on 1 or 2 of a d6.',
  ),
  judged(
    'torch-on-a-friend',
    'Does it take a hit roll to burn slime or a web off a friend?',
    'No. It takes the round’s attack, and one who is slimed may do it unaided.',
  ),
  judged(
    'cautious-tactics',
    'When is a fight being lost?',
    'For one combatant, when wounds have left it a quarter of its hit points. For a side that has been hurt, when those who can still fight have half of its full hit points or less, and its foes have a greater share of theirs.',
  ),
];
