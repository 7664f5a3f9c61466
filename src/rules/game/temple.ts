/** What a temple does for pay. */

import { isBound } from '../campaign/belongings';
import { liftCurse } from '../campaign/identify';
import { isHurt } from '../campaign/rest';
import type { Creature } from '../combat/creature';
import { applyEffects } from '../combat/effects/apply';
import { whyNotRaised } from '../combat/effects/restore';
import { can, hasCondition, isDead } from '../combat/status';
import { apparentName } from '../items/item';
import type { TempleService } from '../model/edition/campaign';
import type { Ruleset } from '../model/ruleset';
import type { Effect } from '../model/schemas/effect';
import { printGold, toCopper, toGold } from '../treasure/coins';
import type { CommandOf } from './command';
import { tell, type CommandPlan, type Game } from './game';
import { fundsOf, payTogether } from './haul';
import { findMember, stateOfMember, updateMember } from './party';
import { lowered } from './words';

/** `lift a curse from Ada`. */
export function serviceText(service: TempleService, name: string): string {
  return {
    HEALING: `heal ${name}`,
    CURE: `cure ${name}`,
    CURSE: `lift a curse from ${name}`,
    STONE: `turn ${name} back to flesh`,
    RAISING: `raise ${name}`,
  }[service];
}

/** Whatever may come of some effects, whoever the target is. */
export function possibleEffects(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) =>
    effect.kind === 'if' ? possibleEffects([...effect.effects, ...(effect.otherwise ?? [])]) : effect,
  );
}

/** Whether they would heal, cure or raise it. */
export function wouldMend(effects: readonly Effect[], patient: Creature, level: number): boolean {
  return possibleEffects(effects).some((effect) => {
    if (effect.kind === 'raise') {
      if (effect.poisonOnly) return isDead(patient) && hasCondition(patient, 'ENVENOMED');
      return whyNotRaised(patient, effect, { name: '', level }) === undefined;
    }
    if (isDead(patient)) return false;
    if (effect.kind === 'cure')
      return patient.conditions.some(
        ({ kind, cause = '' }) => effect.conditions.includes(kind) && !effect.spares?.includes(cause),
      );
    if (effect.kind !== 'heal') return false;
    return (
      (isHurt(patient) && can(patient, 'HEAL')) || effect.orCures?.some((kind) => hasCondition(patient, kind)) === true
    );
  });
}

function effectsOf({ campaign: { temple }, spells }: Ruleset, service: TempleService): readonly Effect[] {
  return temple.rites[service] ?? (temple.spellIds[service] ?? []).flatMap((id) => spells.get(id).use.effects);
}

export function templePrice({ ruleset, state }: Game, service: TempleService): number {
  return state.templePrices?.[service] ?? ruleset.campaign.temple.prices[service];
}

// ruling: temple-services
export function planTemple(game: Game, { character, service }: CommandOf<'TEMPLE'>): CommandPlan {
  const { ruleset } = game;
  const { clericLevel: level } = ruleset.campaign.temple;
  const { key, name } = findMember(game, character);
  const patient = (): Creature => findMember(game, key);
  const effects = effectsOf(ruleset, service);
  const cursed =
    service === 'CURSE' ? patient().character?.equipment.find((item) => isBound(ruleset, item)) : undefined;
  const price = toCopper(templePrice(game, service));
  if (cursed === undefined && !wouldMend(effects, patient(), level)) {
    const raising = possibleEffects(effects).find((effect) => effect.kind === 'raise');
    const why =
      service === 'RAISING' && raising ? whyNotRaised(patient(), raising, { name: 'the temple', level }) : undefined;
    return `${name} ${why ?? `has nothing that ${service} would mend`}.`;
  }
  if (price > fundsOf(game))
    return `The temple asks ${printGold(toGold(price))}, and the party has only ${printGold(toGold(fundsOf(game)))}.`;
  return () => {
    payTogether(game, price, patient());
    tell(game, 'TRADE', `You pay the temple ${printGold(toGold(price))} to ${serviceText(service, name)}.`, {
      target: key,
      amount: -price,
    });
    if (cursed === undefined)
      return applyEffects(game.expedition.fight, patient(), effects, { name: 'the temple’s rite', level });
    updateMember(game, liftCurse(ruleset, stateOfMember(patient()), cursed, { spendValuables: false }).character);
    tell(game, 'ITEM', `${name} is free of the ${lowered(apparentName(ruleset, cursed))}.`, { target: key });
  };
}
