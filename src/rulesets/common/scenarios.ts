import { SETTINGS, type AdventureRules } from '../../rules/model/edition/maps';

export const SCENARIO_TABLE: AdventureRules['scenarios'] = {
  EXPLORATION: {
    settings: SETTINGS,
    hooks: [
      'A landslip has bared a way in that no living person remembers. A scholar will pay for a true map, room by room.',
      'Two lords claim the land above, and both want to know what lies under it before the case is heard.',
    ],
    goal: 'No map is complete without {room}, and the {chief} that lives there has seen off every surveyor so far.',
  },
  OUTPOST: {
    settings: ['CAVE', 'MINE', 'CASTLE_CELLAR'],
    hooks: [
      'Raiders burn a farm at every new moon and vanish by dawn. The captain of the watch wants their den found and counted.',
      'Carts of weapons leave the road at night and come back empty. The margrave wants to know who is being armed.',
    ],
    goal: 'Everything that is taken goes to the {chief} in {room}, where a marked map shows the next three raids.',
  },
  RESCUE: {
    settings: SETTINGS,
    hooks: [
      'The miller’s two children followed a light into the dark three days ago. One shoe has been found at the entrance.',
      'An envoy was dragged from her coach, and the truce that she carries runs out in a week.',
    ],
    goal: 'Whoever was lost is alive, walled into a recess of {room}. The {chief} there is in no hurry.',
  },
  RELIC: {
    settings: ['CRYPT', 'TEMPLE', 'CASTLE_CELLAR'],
    hooks: [
      'No heir can be crowned without the iron circlet, and it was carried down here in the last war.',
      'An abbey has traced its founder’s bell to this place, and offers free healing for a year to those who bring it home.',
    ],
    goal: 'The relic lies under the leavings of the {chief} in {room}. It hums when it is moved.',
  },
  RECLAIMING: {
    settings: ['MINE', 'TEMPLE', 'CASTLE_CELLAR'],
    hooks: [
      'The last of the old owners has the deeds and no money. She offers a fifth share to whoever makes the place safe.',
      'Settlers are due in spring, and the steward who swore that the place was empty needs it to become so.',
    ],
    goal: 'The other dwellers drift away within a month if the {chief} in {room} is killed or driven out.',
  },
  ANCIENT_EVIL: {
    settings: ['CAVE', 'CRYPT', 'TEMPLE'],
    hooks: [
      'The wells have turned bitter, and everyone in the village dreams of the same stairs going down.',
      'Seven seals were set on this place. A peddler has been selling pieces of the sixth.',
    ],
    goal: 'The trouble flows from a black idol in {room}, which has drawn the {chief} to guard it. Sunlight cracks it.',
  },
  BOUNTY: {
    settings: SETTINGS,
    hooks: [
      'Something takes a traveler from the ford every week. The tracks lead here, and the guilds have pooled a reward.',
      'A tax collector fled underground with the year’s takings. The reward is for the strongbox; he is optional.',
    ],
    goal: 'The trail ends at the {chief} in {room}, among proof enough to claim the reward.',
  },
  LOST_EXPEDITION: {
    settings: SETTINGS,
    hooks: [
      'Six well-armed people went in at harvest time. Their mule came back, and their patron wants their journal.',
      'A dying porter says that his company found a fortune and then barred a door against him.',
    ],
    goal: 'Chalk arrows lead to {room}, where the company met the {chief}. Their last page names a traitor.',
  },
  PORTAL: {
    settings: ['CAVE', 'MINE', 'TEMPLE'],
    hooks: [
      'Birds of no known kind fly out of the ground at dusk. A wizard says that a gate stands open below, and is widening.',
      'Snow blows out of the entrance in high summer, and lately there have been footprints in it.',
    ],
    goal: 'The gate is an arch in {room}, and the {chief} came through it. Pulling out the keystone closes it for good.',
  },
  CURE: {
    settings: ['CAVE', 'MINE', 'CRYPT'],
    hooks: [
      'A gray fever is spreading through the town. The herbalist needs a moss that grows only far from the sun.',
      'The duke is turning to salt from the feet up. An old book says that water from the deepest spring here will stop it.',
    ],
    goal: 'The remedy is found only in {room}, behind the {chief}. It keeps its virtue for three days.',
  },
};
