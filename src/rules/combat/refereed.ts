import { required } from '../../core/errors';
import { workingItems } from '../characters/worn-magic';
import { powersOf } from '../items/item';
import type { Ruleset } from '../model/ruleset';
import type { Power } from '../model/schemas/power';
import { swordPowers } from '../treasure/sentience';
import type { Creature } from './creature';
import type { Fight } from './fight';

function powersInPlay(ruleset: Ruleset, { profile, character }: Creature): Power[] {
  const items = character === null ? [] : workingItems(ruleset, character);
  return [...profile.powers, ...items.flatMap((item) => powersOf(ruleset, item))];
}

function swordNotes({ treasure: { sentience: rules } }: Ruleset, { character, name, profile }: Creature): string[] {
  const minds = character?.equipment.flatMap(({ equipped, sentience }) => (equipped && sentience) || []) ?? [];
  return minds.flatMap(({ powers, alignment, purpose }) => {
    if (rules === undefined) return [];
    const known = swordPowers([...rules.sensory, ...rules.extraordinary]).filter((power) =>
      powers.includes(power.name),
    );
    const { damage, purposePower } = required(
      rules.alignments.find((each) => each.alignment === alignment),
      'sword alignment',
    );
    const burn = damage[profile.alignment];
    return [
      ...known.map(({ description }) => description),
      ...(purpose === undefined ? [] : [`Against ${purpose}: ${purposePower}`]),
      ...(burn === undefined ? [] : [`Holding it does ${burn} damage a round.`]),
      'Use checkSwordControl when it is first held, at half hit points, when another magic weapon is gained, when its purpose applies, and at each use if the alignments differ.',
    ].map((text) => `${name}'s sword: ${text}`);
  });
}

/** The powers of those in a fight that bear on it, but that only the referee can apply. Each is told once. */
export function refereedPowerNotes({ ruleset, creatures }: Fight): string[] {
  const notes = creatures.flatMap((creature) =>
    powersInPlay(ruleset, creature)
      .filter(({ referee }) => referee === 'FIGHT')
      .map(
        ({ name, description }) => `${creature.monster?.name ?? creature.name}, ${name.toLowerCase()}: ${description}`,
      ),
  );
  return [...new Set([...notes, ...creatures.flatMap((creature) => swordNotes(ruleset, creature))])];
}
