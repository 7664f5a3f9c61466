import { slug } from '../../core/words';
import type { BuildingPart } from '../../rules/model/edition/stronghold';

type Extras = Omit<BuildingPart, 'id' | 'name' | 'description' | 'kind' | 'cost'>;

function partOf(
  kind: BuildingPart['kind'],
): (name: string, cost: number | undefined, description: string, extras?: Extras) => BuildingPart {
  return (name, cost, description, extras = {}) => ({ id: slug(name), name, description, kind, cost, ...extras });
}

const fortification = partOf('FORTIFICATION');
const building = partOf('BUILDING');
const fitting = partOf('FITTING');

const STONE = { material: 'STONE' } as const;
const WOOD = { material: 'WOOD' } as const;
const DOOR = { concealable: true } as const;
const SQUARE = 'A 10-foot square';

export const BUILDING_PARTS: readonly BuildingPart[] = [
  fortification('Keep', 75_000, '60 feet square and 80 high', STONE),
  fortification('Barbican', 37_000, 'Two small towers, a gatehouse and a drawbridge', STONE),
  fortification('Large Tower', 30_000, '30 feet across and 40 high', STONE),
  fortification('Small Tower', 15_000, '20 feet across and 30 high', STONE),
  fortification('Tower', undefined, 'Of any diameter, and up to twice as high', {
    ...STONE,
    towerShare: 1,
    aliases: ['round tower'],
  }),
  fortification('Bastion', 9_000, 'Half round, 30 feet across and 30 high', { ...STONE, towerShare: 0.5 }),
  fortification('Gatehouse', 6_500, '30 feet square and 20 high, with a portcullis', STONE),
  fortification('Wall', 5_000, '100 feet long, 20 high and 10 thick', {
    ...STONE,
    aliases: ['castle wall', 'curtain wall'],
    heights: [
      { feet: 20, cost: 5_000 },
      { feet: 30, cost: 7_500 },
      { feet: 40, cost: 12_500 },
      { feet: 50, cost: 17_500 },
      { feet: 60, cost: 22_500 },
    ],
  }),
  building('Stone House', 3_000, 'Two floors, with 120 feet of outer wall', {
    ...STONE,
    aliases: ['stone building', 'stone civilian building'],
  }),
  building('Wooden House', 1_500, 'Two floors, with 120 feet of outer wall', {
    ...WOOD,
    aliases: ['wood house', 'wooden building', 'wood building', 'wood civilian building'],
  }),
  fortification('Drawbridge', 500, '10 feet long', WOOD),
  building('Tunnel', 500, 'A 10-foot cube', { aliases: ['subterranean passage', 'dungeon corridor'] }),
  fortification('Moat', 400, '100 feet long, 20 wide and 10 deep'),

  fitting('Arrow Slit', 10, 'One'),
  fitting('Window', 10, 'One'),
  fitting('Window Bars', 10, 'For one window', { aliases: ['bars'] }),
  fitting('Shutters', 5, 'For one window', { aliases: ['window shutters'] }),
  fitting('Wooden Door', 10, 'One', { ...DOOR, aliases: ['wood door'] }),
  fitting('Reinforced Door', 20, 'One', DOOR),
  fitting('Iron Door', 50, 'One', DOOR),
  fitting('Stone Door', 50, 'One', DOOR),
  fitting('Wooden Trapdoor', 20, 'One', { ...DOOR, aliases: ['wood trapdoor'] }),
  fitting('Reinforced Trapdoor', 40, 'One', DOOR),
  fitting('Iron Trapdoor', 120, 'One', DOOR),
  fitting('Stone Trapdoor', 120, 'One', DOOR),
  fitting('Wooden Floor', 40, SQUARE, { aliases: ['wood floor'] }),
  fitting('Flagstone Floor', 100, SQUARE, { aliases: ['tiled floor', 'stone floor'] }),
  fitting('Wooden Roof', 40, SQUARE, { aliases: ['wood roof'] }),
  fitting('Tiled Roof', 100, SQUARE, { aliases: ['tile roof'] }),
  fitting('Wooden Stairs', 20, '10 feet', { aliases: ['wood stairs'] }),
  fitting('Stone Stairs', 60, '10 feet'),
  fitting('Shifting Wall', 1_000, SQUARE),
];
