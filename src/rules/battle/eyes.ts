import { addCondition, removeCondition } from '../combat/conditions';
import { aimsGaze, gazeOf } from '../combat/senses';
import { hasCondition, inFight, isHelpless } from '../combat/status';
import { countsAs } from '../items/counts-as';
import { isSurprised, type Battle, type Participant } from './battle';
import { orderFor, type Eyes, type Orders } from './order';
import { isFoe } from './positions';

function hasGaze(creature: Participant): boolean {
  return gazeOf(creature) !== undefined && inFight(creature) && !isHelpless(creature);
}

function hasMirror({ ruleset }: Battle, { character }: Participant): boolean {
  return character?.equipment.some((item) => countsAs(ruleset, item, 'mirror')) ?? false;
}

function holdsTwoHanded({ profile }: Participant): boolean {
  return profile.routines[0]?.attacks[0]?.wielded?.twoHanded === true;
}

/** Characters look until they have seen what a gaze does. */
function defaultEyes(battle: Battle, creature: Participant): Eyes {
  if (creature.character === null || battle.round === 1) return 'OPEN';
  return hasMirror(battle, creature) && !holdsTwoHanded(creature) ? 'MIRROR' : 'AVERTED';
}

function setEyes(battle: Battle, creature: Participant, eyes: Eyes, note?: string): void {
  for (const [kind, wanted] of [
    ['AVERTING_EYES', eyes === 'AVERTED'],
    ['USING_MIRROR', eyes === 'MIRROR'],
  ] as const) {
    if (!wanted) removeCondition(battle, creature, kind);
    else if (!hasCondition(creature, kind)) {
      if (note !== undefined)
        battle.events?.push({ kind: 'REFEREE', text: `${creature.name} ${note}.`, actor: creature.key });
      addCondition(battle, creature, { kind });
    }
  }
}

/** Settles, before any gaze falls, who is looking this round. The surprised all are. */
export function chooseEyes(battle: Battle, orders: Orders): void {
  const gazers = battle.creatures.filter(hasGaze);
  for (const creature of battle.creatures) {
    const told = orderFor(orders, creature)?.eyes ?? creature.defaultOrder?.eyes;
    if (!inFight(creature) || (gazers.length === 0 && told === undefined && !hasCondition(creature, 'AVERTING_EYES')))
      continue;
    const facesGaze = gazers.some((gazer) => isFoe(creature, gazer));
    if (!facesGaze && !battle.creatures.some((other) => isFoe(creature, other) && aimsGaze(other))) continue;
    const eyes = isSurprised(battle, creature)
      ? 'OPEN'
      : (told ?? (facesGaze ? defaultEyes(battle, creature) : 'OPEN'));
    if (eyes !== 'MIRROR') setEyes(battle, creature, eyes);
    else if (!hasMirror(battle, creature))
      setEyes(battle, creature, 'AVERTED', 'has no mirror, and looks away instead');
    else if (!facesGaze)
      setEyes(battle, creature, 'AVERTED', 'finds a mirror no use against this gaze, and looks away instead');
    else
      setEyes(
        battle,
        creature,
        eyes,
        holdsTwoHanded(creature) ? 'has one hand on a mirror, and cannot use a two-handed weapon' : undefined,
      );
  }
}
