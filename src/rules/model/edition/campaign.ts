import type { Band, Notation } from '../../../dice/dice';
import type { ConditionKind } from '../effects/condition-kinds';
import type { Effect } from '../schemas/effect';

export const HIRING_ANSWERS = ['INSULTED', 'REFUSES', 'ACCEPTS', 'EAGER'] as const;
export type HiringAnswer = (typeof HIRING_ANSWERS)[number];

/** A band with no answer calls for another roll. */
interface HiringBand extends Band {
  readonly answer?: HiringAnswer;
}

interface RetainerRules {
  /** How many a party of one, two, ... player characters may hire. Left out, each employer's Charisma decides. */
  readonly byPartySize?: readonly number[];
  /** Left out, a retainer may be of its employer's level. */
  readonly highestLevel?: number;
  /** On 2d6. Left out, an offer is always taken. */
  readonly reactions?: readonly HiringBand[];
  /** How much of its experience a retainer keeps. */
  readonly xpPercent: number;
  /** Whether its morale is also checked as loyalty: in unusual peril, and after each adventure. */
  readonly checksLoyalty?: true;
}

interface ExperienceRules {
  /** Whether foes that were put to flight, turned or outwitted earn as the slain do. */
  readonly countsRouted: boolean;
  /** Whether a foe beaten in unusual danger may be valued by the next row of the table. */
  readonly rewardsDanger: boolean;
}

export const TEMPLE_SERVICES = ['HEALING', 'CURE', 'CURSE', 'STONE', 'RAISING'] as const;
export type TempleService = (typeof TEMPLE_SERVICES)[number];

interface TempleRules {
  /** In gp, unless the referee sets others. */
  readonly prices: Readonly<Record<TempleService, number>>;
  readonly clericLevel: number;
  /** The spells that are cast for each service. */
  readonly spellIds: Readonly<Partial<Record<TempleService, readonly string[]>>>;
  /** What a service does where the edition prints no spell for it. */
  readonly rites: Readonly<Partial<Record<TempleService, readonly Effect[]>>>;
}

export interface CampaignRules {
  readonly temple: TempleRules;
  /** Hit points for a full day in bed. */
  readonly healing: Notation;
  /** The days in bed that one roll for healing takes, under a condition that stops healing magic. */
  readonly slowHealing: Readonly<Partial<Record<ConditionKind, number>>>;
  readonly retainers: RetainerRules;
  readonly experience: ExperienceRules;
  /** The percent that an heir loses. Left out, there is no rule for inheritance. */
  readonly inheritanceTax?: number;
  /** What a magic-user in town asks, in gp, and how long the work takes. */
  readonly identifying: { readonly leastFee: number; readonly weeks: Notation };
}
