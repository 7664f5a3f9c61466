import type { Ruling } from '../../rules/model/ruling';

function judged(id: string, question: string, answer: string): Ruling {
  return { id, topic: 'COMBAT', question, answer, basis: 'JUDGMENT' };
}

/** What neither edition says, and a battle without a referee or a map must settle. */
export const COMMON_BATTLE_RULINGS: readonly Ruling[] = [
  judged(
    'battle-distance',
    'Where does everyone stand, with no map?',
    'On a line. The sides start some feet apart, and each combatant moves toward its foes or away from them. A foe within 10 feet can be struck, since a 5-foot step is part of a blow. Friends are always close enough to touch, and an area never catches them unless they are named.',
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
    'A spell is lost when initiative is tied and a missile hurts the caster earlier in the same round.',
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
      'Double sixes pass, and that creature makes no more checks in the encounter. A score of 12 is never rolled for, and one of 11 cannot fail.',
    basis: 'TEXT',
  },
  {
    id: 'morale-triggers',
    topic: 'COMBAT',
    question: 'There are two lists of occasions for a morale check. Which applies?',
    answer:
      'A lone creature checks when first hit and when down to a quarter of its hit points. A side of several checks at the first death on any side and when half of it is out of action. Each check is made once, in the following round.',
    basis: 'TEXT',
  },
  judged(
    'morale-by-kind',
    'Who rolls morale on a side of several kinds of monster?',
    'Losses are counted for the whole side, and each kind makes one roll against its own score. The helpless count as out of action, and check once they recover. A retainer checks alone, and only at a quarter of its hit points.',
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
    'Those who surrendered, or were subdued, charmed or turned to stone, and a troll that is down when the fight ends. The pieces of an ooze add nothing to its worth.',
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
];
