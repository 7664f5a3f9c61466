import type { CatalogRecord } from '../records';

export type ClassRecord = CatalogRecord;
