/** The lines of the encounter tables that name more than one record, or a party of characters. */
import { type Entry, sizes } from '../../../rules/monsters/entry';

export const BASIC_PARTY: Entry = { npcParty: 'BASIC' };
export const EXPERT_PARTY: Entry = { npcParty: 'EXPERT' };
export const NPC_CLERIC: Entry = { npcParty: 'CLERIC' };
export const NPC_FIGHTER: Entry = { npcParty: 'FIGHTER' };
export const NPC_MAGIC_USER: Entry = { npcParty: 'MAGIC_USER' };

export const HELLHOUND = sizes('Hellhound', 'hellhound-#-hd', 3, 7);
export const HYDRA = sizes('Hydra', 'hydra-#-heads', 5, 12);
export const INSECT_SWARM = sizes('Insect Swarm', 'insect-swarm-#-hd', 2, 4);
export const VAMPIRE = sizes('Vampire', 'vampire-#-hd', 7, 9);
export const VETERAN = sizes('Veteran', 'veteran-level-#', 1, 3);

// ruling: wilderness-kinds
export const SEA_HYDRA: Entry = { ...HYDRA, name: 'Sea Hydra' };
export const ANTELOPE: Entry = {
  name: 'Antelope',
  monsterIds: ['small-herd-animal-1-hd', 'small-herd-animal-2-hd', 'medium-herd-animal', 'large-herd-animal'],
};
export const SALAMANDER: Entry = { name: 'Salamander', monsterIds: ['flame-salamander', 'frost-salamander'] };
export const SHARK: Entry = { name: 'Shark', monsterIds: ['bull-shark', 'mako-shark', 'great-white-shark'] };
export const WHALE: Entry = { name: 'Whale', monsterIds: ['killer-whale', 'narwhal', 'sperm-whale'] };
