import { Records } from '../../rules/model/records';
import type { Edition, Ruleset } from '../../rules/model/ruleset';
import { CLASSES } from './classes';
import { MONSTERS } from './monsters';
import { BLACKMOOR } from './rules';
import { RULINGS } from './rulings';

/** The layer only adds. No table of the edition points at its records, so no roll of the edition can move. */
export function withBlackmoor(edition: Edition): Ruleset {
  return {
    ...edition,
    classes: new Records([...edition.classes.all, ...CLASSES]),
    monsters: new Records([...edition.monsters.all, ...MONSTERS]),
    rulings: [...edition.rulings, ...RULINGS],
    blackmoor: BLACKMOOR,
    packs: [],
    tables: [],
  };
}
