import { TOPICS, type Operation } from '../../src/operations/define';
import { OPERATIONS } from '../../src/operations/list';
import { includable } from '../../src/server/rest/include';
import { methodsOf, pathParameters } from '../../src/server/rest/routes';
import { exampleInput, queryText } from './examples';
import { INCLUDE_DESCRIPTION, INTRODUCTION, TOPIC_DESCRIPTIONS } from './openapi-parts';

const STATUS_TEST = "pm.test('answers 200', () => pm.response.to.have.status(200));";

/** Postman shows it as a box to tick. */
function includeParameter(operation: Operation): object[] {
  const value = [...includable(operation).keys()].join();
  return value === '' ? [] : [{ key: 'include', value, description: INCLUDE_DESCRIPTION, disabled: true }];
}

function url(operation: Operation, inQuery: boolean): object {
  const inPath = pathParameters(operation);
  const pairs = Object.entries(exampleInput(operation)).map(([key, value]) => ({
    key,
    value: encodeURIComponent(queryText(value)),
  }));
  const query = inQuery ? pairs.filter(({ key }) => !inPath.includes(key)) : [];
  const path = operation.route.replace(/\{(\w+)\}/g, ':$1');
  const search = query.map(({ key, value }, index) => `${index === 0 ? '?' : '&'}${key}=${value}`).join('');
  const variable = pairs.filter(({ key }) => inPath.includes(key));
  return {
    raw: `{{baseUrl}}${path}${search}`,
    host: ['{{baseUrl}}'],
    path: path.slice(1).split('/'),
    query: [...query, ...includeParameter(operation)],
    variable,
  };
}

function item(operation: Operation): object {
  const [method] = methodsOf(operation);
  const raw = JSON.stringify(exampleInput(operation), null, 2);
  const body = {
    header: [{ key: 'Content-Type', value: 'application/json' }],
    body: { mode: 'raw', raw, options: { raw: { language: 'json' } } },
  };
  return {
    name: operation.name,
    request: {
      method,
      description: operation.description,
      url: url(operation, method === 'GET'),
      ...(method === 'GET' ? {} : body),
    },
    event: [{ listen: 'test', script: { type: 'text/javascript', exec: [STATUS_TEST] } }],
  };
}

export function postmanCollection(): object {
  const folders = TOPICS.map((name) => ({
    name,
    description: TOPIC_DESCRIPTIONS[name],
    item: OPERATIONS.filter(({ topic }) => topic === name).map(item),
  }));
  return {
    info: {
      name: 'Tenfoot',
      description: INTRODUCTION,
      schema: 'https://schema.getpostman.com/json/collection/v2.1.0/collection.json',
    },
    auth: { type: 'bearer', bearer: [{ key: 'token', value: '{{apiKey}}', type: 'string' }] },
    variable: [
      { key: 'baseUrl', value: 'http://localhost:4000' },
      { key: 'apiKey', value: '' },
    ],
    item: folders.filter((folder) => folder.item.length > 0),
  };
}
