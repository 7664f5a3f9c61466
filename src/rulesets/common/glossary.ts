import type { CatalogRecord } from '../../rules/records';

export const GLOSSARY: readonly CatalogRecord[] = [];
