/** The actors of one adventure: one for each kind of monster, and one for each who is not as its kind is. */

import { capitalized, spoken } from '../../../core/words';
import { spend, WORK } from '../../../core/work';
import type { Rules } from '../../../rules/characters/rules';
import type { CharacterState } from '../../../rules/characters/state';
import { maxHitPoints } from '../../../rules/characters/statistics';
import { creatureFrom } from '../../../rules/combat/creatures';
import type { Room } from '../../../rules/dungeon/room';
import type { Ruleset } from '../../../rules/model/ruleset';
import type { Monster } from '../../../rules/model/schemas/monster';
import type { Member } from '../../../rules/monsters/combatant';
import type { GroupState } from '../../../rules/monsters/group';
import { nameFromKey } from '../../../rules/monsters/kind';
import type { FoundryActor } from '../actor';
import { foundryCharacter } from '../character';
import { foundryMember, foundryMonster, isOrdinary } from '../monster';
import { folderOf, idOf, kindId, type Identified } from './ids';
import type { TokenPictures } from './token-pictures';

/** One who gets a token. */
export interface Dweller {
  readonly actor: Identified<FoundryActor>;
  /** As the key has it: `Red Dragon 2`. */
  readonly name: string;
  /** What it has in place of its actor's `system`. */
  readonly system: object;
}

interface CastSetup {
  /** The ruleset without its packs. */
  readonly book: Ruleset;
  readonly adventureId: string;
  readonly name: string;
  readonly pictures: TokenPictures;
}

export class Cast {
  private readonly kinds = new Map<string, Identified<FoundryActor>>();
  private readonly notables = new Map<string, Identified<FoundryActor>>();
  /** The bestiary's is shared by every dungeon of the ruleset. */
  private readonly bestiary: Identified;
  private readonly ownFolder: Identified;

  constructor(
    private readonly rules: Rules,
    private readonly setup: CastSetup,
  ) {
    const { id } = rules.ruleset;
    this.bestiary = folderOf(idOf(id, 'monsters'), 'Actor', `Monsters (${id})`);
    this.ownFolder = folderOf(idOf(setup.adventureId, 'actors'), 'Actor', setup.name);
  }

  actors(): Identified[] {
    return [...this.kinds.values(), ...this.notables.values()];
  }

  folders(): Identified[] {
    return [...(this.kinds.size > 0 ? [this.bestiary] : []), ...(this.notables.size > 0 ? [this.ownFolder] : [])];
  }

  kind(monster: Monster): Identified<FoundryActor> {
    const known = this.kinds.get(monster.id);
    if (known !== undefined) return known;
    spend(WORK.actor);
    const { ruleset } = this.rules;
    const plain = foundryMonster(ruleset, monster);
    const actor = {
      ...this.setup.pictures.pictured(plain, monster),
      _id: kindId(ruleset, this.setup.book, monster, plain),
      folder: this.bestiary._id,
    };
    this.kinds.set(monster.id, actor);
    return actor;
  }

  dwellersOf(floor: number, { number, groups, npcParty }: Room): Dweller[] {
    return [
      ...groups.flatMap((group) => group.members.map((member) => this.monster(group, member))),
      ...(npcParty ?? []).map((character, index) => this.adventurer(character, [floor, number, index])),
    ];
  }

  private monster(group: GroupState, member: Member): Dweller {
    const { ruleset } = this.rules;
    const { key: _key, hitPoints, maxHitPoints, conditions: _conditions, alignment, ...figures } = member;
    const kind = ruleset.monsters.find(group.monsterId);
    const { name } = creatureFrom(ruleset, member);
    const system = {
      hp: { value: hitPoints, max: maxHitPoints },
      ...(alignment !== undefined && { details: { alignment: capitalized(spoken(alignment)) } }),
    };
    if (kind !== undefined && isOrdinary(kind, member)) return { actor: this.kind(kind), name, system };
    // Bodyguards, or home-made creatures, that differ only in what a token holds share an actor. A dragon has its own.
    const named = kind === undefined || member.name !== undefined ? member : { ...member, name };
    const likeness = [group.monsterId, figures, named.name ?? nameFromKey(member).name];
    const rim = member.role === 'LEADER' || member.role === 'BODYGUARD' ? member.role : 'ORDINARY';
    const actor = this.notable(likeness, () =>
      this.setup.pictures.pictured(foundryMember(ruleset, group, named), kind, rim),
    );
    return { actor, name, system };
  }

  private adventurer(character: CharacterState, place: readonly number[]): Dweller {
    const actor = this.notable(place, () => {
      const pictured = this.setup.pictures.pictured(foundryCharacter(this.rules, character), undefined, 'ADVENTURER');
      return { ...pictured, prototypeToken: { ...pictured.prototypeToken, disposition: 0 } };
    });
    const hp = { value: character.hitPoints, max: maxHitPoints(character) };
    return { actor, name: character.name, system: { hp } };
  }

  private notable(likeness: unknown, make: () => FoundryActor): Identified<FoundryActor> {
    const _id = idOf(this.setup.adventureId, 'actor', likeness);
    const known = this.notables.get(_id);
    if (known !== undefined) return known;
    spend(WORK.actor);
    const actor = { ...make(), _id, folder: this.ownFolder._id };
    this.notables.set(_id, actor);
    return actor;
  }
}
