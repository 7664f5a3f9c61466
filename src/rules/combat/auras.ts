import type { AuraTrait } from '../model/schemas/trait';
import { addCondition } from './conditions';
import type { Creature, TraitSource } from './creature';
import { applyEffects } from './effects/apply';
import { fits } from './effects/match';
import type { Fight } from './fight';
import { hasCondition, hasTrait, isDying } from './status';

function meetsGaze(creature: Creature, gazer: Creature): boolean {
  const isHidden = hasTrait(gazer, 'invisible') && !hasTrait(creature, 'seesInvisible');
  return (
    !isHidden &&
    !isDying(creature) &&
    !(['AVERTING_EYES', 'USING_MIRROR', 'BLINDED', 'ASLEEP'] as const).some((kind) => hasCondition(creature, kind))
  );
}

/** Works an aura on some foes that are within its range, and gives those whom it reached. */
export function applyAura(
  fight: Fight,
  owner: Creature,
  aura: AuraTrait & TraitSource,
  foes: readonly Creature[],
): Creature[] {
  const { source: name, gaze } = aura;
  const cause = {
    name,
    user: owner,
    natures: gaze ? (['GAZE', ...(aura.nature ?? [])] as const) : aura.nature,
    rolls: new Map(),
  };
  const exposed = foes
    .filter((foe) => fits(aura.against, foe, owner) && (gaze === undefined || meetsGaze(foe, owner)))
    .filter((foe) => !(aura.once && hasCondition(foe, 'EXPOSED', name)))
    .slice(0, aura.targets);
  if (exposed.length > 0) {
    fight.events?.push({ kind: 'POWER', text: `${owner.name}: ${name.toLowerCase()}.`, actor: owner.key });
  }
  for (const foe of exposed) {
    if (aura.once) addCondition(fight, foe, { kind: 'EXPOSED', cause: name });
    applyEffects(fight, foe, aura.effects, cause);
  }
  const isMirrored = gaze?.reflectedOn !== undefined && foes.some((foe) => hasCondition(foe, 'USING_MIRROR'));
  if (isMirrored && fight.dice.die('chance', 6, owner.key) <= (gaze.reflectedOn ?? 0)) {
    fight.events?.push({ kind: 'POWER', text: `${owner.name} sees its own reflection.`, actor: owner.key });
    applyEffects(fight, owner, aura.effects, cause);
  }
  return exposed;
}
