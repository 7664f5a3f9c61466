import * as all from './all';
import { TOPICS, type Operation } from './define';

function inReadingOrder(a: Operation, b: Operation): number {
  return TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic) || (a.route < b.route ? -1 : 1);
}

/** The public API. GraphQL, REST, OpenAPI, the Postman collection and the library are all made from this list. */
export const OPERATIONS: readonly Operation[] = Object.values<Operation>(all).sort(inReadingOrder);

const BY_NAME = new Map(OPERATIONS.map((operation) => [operation.name, operation]));

export function operationNamed(name: string): Operation | undefined {
  return BY_NAME.get(name);
}
