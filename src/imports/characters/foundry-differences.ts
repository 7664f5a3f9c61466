/** Where an imported character will not play as its actor did. */
import { withoutFalse } from '../../core/lists';
import { counted, listed, signed } from '../../core/words';
import { armorBonusOf } from '../../formats/foundry/character';
import { SAVE_KEYS } from '../../formats/foundry/effects';
import type { Rules } from '../../rules/characters/rules';
import { sheetOf } from '../../rules/characters/sheet';
import type { CharacterState } from '../../rules/characters/state';
import { SAVES } from '../../rules/model/basics';
import type { FoundryActor } from './foundry-schema';

const FULL_SHARE = 100;

function extras({ system }: FoundryActor, armorBonus: number): string[] {
  const forArmor = system.ac.mod || system.aac.mod;
  const bonuses = {
    'to Armor Class': forArmor && forArmor - armorBonus,
    'in melee': system.thac0.mod.melee,
    'with missiles': system.thac0.mod.missile,
    'to initiative': system.initiative.mod,
    'against magic': system.details.magic.bonus,
  };
  return Object.entries(bonuses).flatMap(([what, bonus]) => (bonus ? `${signed(bonus)} ${what}` : []));
}

export function differences(rules: Rules, actor: FoundryActor, character: CharacterState): string[] {
  const { ruleset } = rules;
  const { thac0, saves, details } = actor.system;
  const sheet = sheetOf(rules, character);
  const unlike = [
    { name: 'THAC0', own: thac0.value, ours: sheet.thac0 },
    ...SAVES.map((save) => ({
      name: `the save against ${save}`,
      own: saves[SAVE_KEYS[save]].value,
      ours: sheet.saves[save],
    })),
  ].flatMap(({ name, own, ours }) => (own && own !== ours ? `${name} is ${ours}, not ${own}` : []));
  const bonuses = extras(actor, armorBonusOf(ruleset, character, sheet));
  const absent = actor.items.filter((item) => item === null).length;
  const { share = FULL_SHARE } = details.xp;
  return withoutFalse([
    unlike.length > 0 && `By the tables of ${ruleset.id}, ${unlike.join('; ')}.`,
    bonuses.length > 0 && `The actor’s own ${listed(bonuses)} is left out: only its class and items give bonuses.`,
    share !== FULL_SHARE && `The actor’s share of ${share}% of XP is left out.`,
    actor.effects.length > 0 && `The actor’s ${counted(actor.effects.length, 'active effect')} could not be read.`,
    absent > 0 && `The actor has only the ids of ${counted(absent, 'item')}. Foundry’s Export Data puts them in whole.`,
  ]);
}
