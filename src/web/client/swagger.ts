import { keptKey } from './api-key';
import { BASE } from './api';
import { operationFilter } from './swagger-filter';
import { LAZY_REFERENCES } from './swagger-references';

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

const ui = SwaggerUIBundle({
  url: `${BASE}/openapi.json`,
  dom_id: '#swagger',
  plugins: [LAZY_REFERENCES, operationFilter],
  deepLinking: true,
  displayOperationId: true,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  // Coloring makes an element of each token, and a battle's example has thousands.
  syntaxHighlight: false,
  requestInterceptor: withKey,
  // By default it sends the document's address to an outside validator.
  validatorUrl: null,
});
// Where Swagger UI's own page puts it, for the browser's console.
Object.assign(window, { ui });
