import { can, inFight, isHelpless } from '../combat/status';
import { depart, type Battle, type Participant } from './battle';
import { isOver } from './outcome';
import { canMove, foesOf } from './positions';

/** It can neither come to anyone nor strike, as a patch of mold. */
// ruling: inert-foes
export function isInert({ profile }: Pick<Participant, 'profile'>): boolean {
  if (profile.speed > 0) return false;
  const { routines, powers, traits, tags } = profile;
  if (tags.has('SPELL_USER') || routines.some(({ attacks }) => attacks.length > 0)) return false;
  return !powers.some(({ use }) => use !== undefined) && !traits.some(({ kind }) => kind === 'aura');
}

export function surrender(battle: Battle, participant: Participant): void {
  battle.events?.push({ kind: 'SURRENDERED', text: `${participant.name} surrenders.`, actor: participant.key });
  depart(battle, participant, 'SURRENDERED');
}

// ruling: flight-and-parting-blows
export function startRunning(battle: Battle, participant: Participant): void {
  participant.running = true;
  battle.events?.push({ kind: 'MOVE', text: `${participant.name} turns and runs.`, actor: participant.key });
}

/** One whose morale has broken runs, or surrenders if it cannot. */
export function runOrSurrender(battle: Battle, participant: Participant): void {
  if (canMove(participant)) startRunning(battle, participant);
  else surrender(battle, participant);
}

function flee(battle: Battle, participant: Participant, how: string): void {
  battle.events?.push({ kind: 'FLED', text: `${participant.name} ${how}.`, actor: participant.key });
  depart(battle, participant, 'FLED');
}

function capture(battle: Battle, participant: Participant): void {
  const text = `${participant.name} is left at the mercy of the enemy.`;
  battle.events?.push({ kind: 'SURRENDERED', text, target: participant.key });
  depart(battle, participant, 'CAPTURED');
}

function leaveAlone(battle: Battle, participant: Participant): void {
  const text = `${participant.name} can harm nobody who keeps away, and is left alone.`;
  battle.events?.push({ kind: 'MOVE', text, target: participant.key });
  depart(battle, participant, 'LEFT');
}

function isHopeless(battle: Battle, side: number): boolean {
  return battle.creatures.every((creature) => creature.side !== side || creature.cannotHarm || !can(creature, 'ACT'));
}

/** As a round ends, the runners get away, and so does a side that found nothing it could harm. */
export function resolveFlight(battle: Battle): void {
  let cannotHarm = false;
  for (const creature of battle.creatures) {
    cannotHarm ||= creature.cannotHarm;
    if (!creature.running) continue;
    creature.running = false;
    if (inFight(creature) && canMove(creature)) flee(battle, creature, 'gets away');
  }
  if (!cannotHarm || isOver(battle)) return;
  // ruling: hopeless-fights
  const hopeless = battle.sides.map((_, side) => isHopeless(battle, side));
  const stuck = battle.creatures.filter((each) => each.cannotHarm && hopeless[each.side] === true && inFight(each));
  for (const creature of stuck) {
    const foes = foesOf(battle, creature);
    if (!foes.every((foe) => isHelpless(foe) || isInert(foe))) continue;
    for (const foe of foes) (isInert(foe) ? leaveAlone : capture)(battle, foe);
  }
  if (isOver(battle)) return;
  for (const creature of stuck.filter(canMove)) {
    creature.gaveUp = true;
    flee(battle, creature, 'can do no harm here, and gives up the fight');
  }
}

const SEQUELS = {
  MONSTERS_FLED: 'Monsters that flee surrender instead if they have nowhere to run. To chase them, use resolvePursuit.',
  CHARACTERS_FLED: 'Characters have fled. resolvePursuit, with "fromCombat", says whether they are chased.',
  YIELDED: 'A monster that has surrendered and can talk may offer what treasure it knows of for its life.',
};

/** What may follow from the ways in which combatants have left the field. */
export function sequelNotes({ creatures }: Battle): string[] {
  return creatures.flatMap(({ departure, character }) => {
    if (departure === 'FLED') return character === null ? SEQUELS.MONSTERS_FLED : SEQUELS.CHARACTERS_FLED;
    return departure === 'SURRENDERED' && character === null ? SEQUELS.YIELDED : [];
  });
}
