import { workerData } from 'piscina';
import { required, TenfootError } from '../../core/errors';
import { prepare } from '../../operations/define/prepare';
import { operationNamed } from '../../operations/list';
import { createHost, produce, type Job, type Outcome } from './job';

const host = createHost(workerData);

/** Runs in a pool thread. Text is encoded here too, so that the event loop only passes bytes on. */
export function work({ operation, given, wanted }: Job): Outcome {
  try {
    const product = produce(
      prepare(required(operationNamed(operation), `operation ${operation}`), given),
      host,
      wanted,
    );
    const { body } = product;
    return { product: { ...product, body: typeof body === 'string' ? new TextEncoder().encode(body) : body } };
  } catch (error) {
    if (!(error instanceof TenfootError)) throw error;
    const { code, message, errors, suggestions } = error;
    return { refusal: { code, message, errors, suggestions } };
  }
}
