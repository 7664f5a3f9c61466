import type { AssassinRules } from '../../rules/model/edition/blackmoor';

export const ASSASSINS: AssassinRules = {
  victims: [1, 2, 3, 4, 5, 6, 7, 8, 11, 14, Infinity].map((upTo) => ({ upTo })),
  // rulings: assassin-fee, assassin-chance-table
  contracts: [
    { fee: 750, percents: [75, 70, 65, 55, 45, 30, 15, 1, 0, 0, 0] },
    { fee: 1_000, percents: [80, 75, 70, 60, 50, 35, 20, 5, 0, 0, 0] },
    { fee: 1_250, percents: [85, 80, 75, 65, 55, 40, 25, 10, 1, 0, 0] },
    { fee: 1_500, percents: [90, 85, 80, 70, 60, 45, 30, 15, 1, 0, 0] },
    { fee: 1_750, percents: [95, 90, 85, 75, 65, 50, 35, 20, 5, 0, 0] },
    { fee: 2_000, percents: [100, 95, 90, 80, 70, 55, 40, 25, 10, 1, 0] },
    { fee: 4_000, percents: [100, 100, 95, 85, 75, 60, 45, 30, 15, 1, 0] },
    { fee: 8_000, percents: [100, 100, 100, 90, 80, 65, 50, 35, 20, 5, 0] },
    { fee: 16_000, percents: [100, 100, 100, 95, 85, 70, 55, 40, 25, 10, 1] },
    { fee: 32_000, percents: [100, 100, 100, 100, 90, 75, 60, 45, 30, 15, 1] },
    { fee: 64_000, percents: [100, 100, 100, 100, 95, 80, 65, 50, 35, 20, 5] },
    { fee: 128_000, percents: [100, 100, 100, 100, 100, 85, 70, 55, 40, 25, 10] },
    { fee: 256_000, percents: [100, 100, 100, 100, 100, 90, 75, 60, 45, 30, 15] },
    { fee: 512_000, percents: [100, 100, 100, 100, 100, 99, 95, 80, 65, 50, 35] },
  ],
  guildPercent: 10,
  disguise: { percent: 5, oppositeSexPercent: 10, dullBelow: 20, sharpAbove: 24 },
};
