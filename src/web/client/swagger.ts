import { keptKey } from './api-key';
import { BASE } from './api';

interface SwaggerRequest {
  readonly headers: Record<string, string>;
}
declare const SwaggerUIBundle: (options: object) => unknown;

/** A key that was given to the playground serves here too, unless Authorize has set another. */
function withKey(request: SwaggerRequest): SwaggerRequest {
  const key = keptKey();
  if (key !== null) request.headers.Authorization ??= `Bearer ${key}`;
  return request;
}

SwaggerUIBundle({
  url: `${BASE}/openapi.json`,
  dom_id: '#swagger',
  deepLinking: true,
  displayOperationId: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  requestInterceptor: withKey,
  // By default it sends the document's address to an outside validator.
  validatorUrl: null,
});
