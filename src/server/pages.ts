import { join } from 'node:path';
import express, { Router, type RequestHandler } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { contentSecurityPolicy } from 'helmet';
import { exchangeOf } from './http/exchange';
import { VARY } from './http/reply';
import { packageFile } from './package';

/** Beside the code, in `src` as in `dist`. The scripts and the vendors' files exist only once they are built. */
const STATIC = join(__dirname, '..', 'web', 'static');

type Directives = Record<string, string[]>;

const [NONE, SELF] = ["'none'", "'self'"];
const OWN_FILES_ONLY: Directives = {
  defaultSrc: [NONE],
  scriptSrc: [SELF],
  connectSrc: [SELF],
  baseUri: [NONE],
  formAction: [SELF],
  frameAncestors: [NONE],
};
/** Trusted Types with no policy make the browser refuse any text that is assigned as markup. */
const PLAYGROUND_POLICY: Directives = {
  ...OWN_FILES_ONLY,
  styleSrc: [SELF],
  fontSrc: [SELF],
  // Maps are fetched by POST, since a game or a pack does not fit in an address.
  imgSrc: [SELF, 'blob:'],
  requireTrustedTypesFor: ["'script'"],
  trustedTypes: [NONE],
};
/** Swagger UI and GraphiQL style their elements inline, embed icons and fonts, and show pictures that they fetched. */
const VENDOR_POLICY: Directives = {
  ...OWN_FILES_ONLY,
  styleSrc: [SELF, "'unsafe-inline'"],
  fontSrc: [SELF, 'data:'],
  imgSrc: [SELF, 'data:', 'blob:'],
};

function page(file: string, directives: Directives): RequestHandler[] {
  return [
    contentSecurityPolicy({ useDefaults: false, directives }),
    (_request, response) => response.vary(VARY).sendFile(file, { root: STATIC }),
  ];
}

/** Under a mount path, the playground's relative links work only from the address that ends in a slash. */
const withTrailingSlash: RequestHandler = ({ originalUrl }, response, next) => {
  const { mountPath, search } = exchangeOf(response);
  if (mountPath === '' || originalUrl.split('?')[0]?.endsWith('/')) return next();
  response.redirect(301, `.${mountPath.slice(mountPath.lastIndexOf('/'))}/${search === '' ? '' : `?${search}`}`);
};

/** Modules import one another without extensions. */
const FILES = { index: false, redirect: false, extensions: ['js'] };

/** The pages for a browser. They need no key, and link to one another relatively so that they work under any path. */
export function pagesRouter(): Router {
  // The vendors' files are large, so the build compresses them.
  const vendor = expressStaticGzip(packageFile('dist', 'web', 'vendor'), {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: FILES,
  });
  return Router({ strict: true })
    .get('/', withTrailingSlash, page('playground.html', PLAYGROUND_POLICY))
    .get('/docs', page('swagger.html', VENDOR_POLICY))
    .get('/docs/', (_request, response) => response.redirect(301, '../docs'))
    .get('/graphql', page('graphiql.html', VENDOR_POLICY))
    .use('/assets/scripts', express.static(packageFile('dist', 'web', 'scripts'), FILES))
    .use('/assets/vendor', vendor)
    .use('/assets', express.static(join(STATIC, 'assets'), FILES));
}
