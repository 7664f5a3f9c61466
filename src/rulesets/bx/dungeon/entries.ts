/** The lines of the encounter tables that name more than one record, or a party of characters. */
import type { EncounterEntry } from '../../../rules/model/schemas/encounter';
import { sizes } from '../../../rules/monsters/entry';

export const BASIC_PARTY: EncounterEntry = { npcParty: 'BASIC' };
export const EXPERT_PARTY: EncounterEntry = { npcParty: 'EXPERT' };
export const NPC_CLERIC: EncounterEntry = { npcParty: 'CLERIC' };
export const NPC_FIGHTER: EncounterEntry = { npcParty: 'FIGHTER' };
export const NPC_MAGIC_USER: EncounterEntry = { npcParty: 'MAGIC_USER' };

export const HELLHOUND = sizes('Hellhound', 'hellhound-#-hd', 3, 7);
export const HYDRA = sizes('Hydra', 'hydra-#-heads', 5, 12);
export const INSECT_SWARM = sizes('Insect Swarm', 'insect-swarm-#-hd', 2, 4);
export const VAMPIRE = sizes('Vampire', 'vampire-#-hd', 7, 9);
export const VETERAN = sizes('Veteran', 'veteran-level-#', 1, 3);

// ruling: wilderness-kinds
export const SEA_HYDRA: EncounterEntry = { ...HYDRA, name: 'Sea Hydra' };
export const ANTELOPE: EncounterEntry = {
  name: 'Antelope',
  monsterIds: ['small-herd-animal-1-hd', 'small-herd-animal-2-hd', 'medium-herd-animal', 'large-herd-animal'],
};
export const SALAMANDER: EncounterEntry = { name: 'Salamander', monsterIds: ['flame-salamander', 'frost-salamander'] };
export const SHARK: EncounterEntry = { name: 'Shark', monsterIds: ['bull-shark', 'mako-shark', 'great-white-shark'] };
export const WHALE: EncounterEntry = { name: 'Whale', monsterIds: ['killer-whale', 'narwhal', 'sperm-whale'] };
