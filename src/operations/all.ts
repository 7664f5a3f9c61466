// Each topic's index exports its operations, under their own names, and nothing else.
export * from './battle';
export * from './blackmoor';
export * from './campaign';
export * from './characters';
export * from './combat';
export * from './dice';
export * from './dungeon';
export * from './exploration';
export * from './imports';
export * from './lookups';
export * from './maps';
export * from './monsters';
export * from './packs';
export * from './tables';
export * from './town';
export * from './treasure';
export * from './wilderness';
