import { AggregatorRegistry, type Registry } from 'prom-client';

/** A process's metrics, as they cross to another. */
export type Figures = Awaited<ReturnType<Registry['getMetricsAsJSON']>>;

export function combined(all: readonly Figures[]): Registry {
  return AggregatorRegistry.aggregate([...all]);
}

/** What only ever grows. If a dead worker's share were dropped, Prometheus would take the rest for new requests. */
export function totalsOf(figures: Figures): Figures {
  return figures.filter(({ name }) => name.startsWith('tenfoot_request'));
}
