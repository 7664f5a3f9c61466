import type { Logger } from 'pino';
import { LIMITS } from '../../core/limits';
import { packsOf } from '../../operations/define/packs';
import type { Registry } from '../../packs/registry';
import { RULESET_IDS, type RulesetId } from '../../rules/model/basics';
import type { Ruleset } from '../../rules/model/ruleset';

export interface BotRules {
  readonly ruleset: RulesetId;
  readonly packs: readonly string[];
}

/** A chat has no way to name packs, so the bot plays under all of the operator's that the ruleset can take. */
export function rulesFor(registry: Registry, asked: unknown): BotRules {
  const ruleset = RULESET_IDS.find((id) => id === asked) ?? registry.defaultRuleset;
  return { ruleset, packs: registry.packsFor(ruleset).slice(0, LIMITS.packs) };
}

export function rulesetOf(registry: Registry, asked: unknown): Ruleset {
  const { ruleset, packs } = rulesFor(registry, asked);
  return registry.ruleset(ruleset, packsOf(registry, packs, []));
}

export function warnOfUnusedPacks(registry: Registry, log: Logger): void {
  for (const ruleset of RULESET_IDS) {
    const unused = registry.packsFor(ruleset).slice(LIMITS.packs);
    if (unused.length > 0) log.warn({ ruleset, unused }, `The Discord bot plays under only ${LIMITS.packs} packs`);
  }
}
