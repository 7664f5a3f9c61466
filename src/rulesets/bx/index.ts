import { Records } from '../../rules/model/records';
import type { Edition } from '../../rules/model/ruleset';
import { withCloneNames } from '../common/clone-names';
import { GLOSSARY } from '../common/glossary';
import { SCENARIO_TABLE } from '../common/scenarios';
import { SETTING_TABLE } from '../common/settings';
import { MIT, OGL } from '../licenses';
import { BATTLE } from './battle';
import { CAMPAIGN } from './campaign';
import { CHARACTERS } from './characters';
import { CLASSES } from './classes';
import { COMBAT } from './combat';
import { DUNGEON } from './dungeon';
import { EQUIPMENT } from './equipment';
import { EXPLORATION } from './exploration';
import { MAGIC_ITEMS } from './magic-items';
import { MONSTERS } from './monsters';
import { RULINGS } from './rulings';
import { SEA } from './sea';
import { SPELLS } from './spells';
import { STRONGHOLDS } from './strongholds';
import { TOWN } from './town';
import { TREASURE } from './treasure';
import { WILDERNESS } from './wilderness';

export const BX: Edition = {
  id: 'BX',
  name: '1981 Basic/Expert',
  description:
    'The 1981 Basic and Expert rules: seven classes to level 14, the wilderness, the sea, hirelings and strongholds.',
  revision: 2,
  licenses: [MIT, OGL],
  classes: new Records(CLASSES),
  monsters: new Records(withCloneNames(MONSTERS)),
  spells: new Records(withCloneNames(SPELLS)),
  equipment: new Records(withCloneNames(EQUIPMENT)),
  magicItems: new Records(withCloneNames(MAGIC_ITEMS)),
  glossary: new Records(GLOSSARY),
  rulings: RULINGS,
  characters: CHARACTERS,
  combat: COMBAT,
  battle: BATTLE,
  treasure: TREASURE,
  dungeon: DUNGEON,
  adventures: { scenarios: SCENARIO_TABLE, settings: SETTING_TABLE },
  exploration: EXPLORATION,
  campaign: CAMPAIGN,
  wilderness: WILDERNESS,
  sea: SEA,
  town: TOWN,
  strongholds: STRONGHOLDS,
};
