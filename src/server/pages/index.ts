import { join } from 'node:path';
import express, { Router, type RequestHandler } from 'express';
import { packageFile } from '../package';

/** Beside the code, in `src` as in `dist`. The scripts and the vendors' files exist only once they are built. */
const STATIC = join(__dirname, '..', '..', 'web', 'static');

const OWN_FILES_ONLY =
  "default-src 'none'; script-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/** Trusted Types with no policy make the browser refuse any text that is assigned as markup. */
const PLAYGROUND_POLICY = `${OWN_FILES_ONLY}; style-src 'self'; font-src 'self'; img-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'`;
/** Swagger UI and GraphiQL style their elements inline, embed icons and fonts, and show pictures that they fetched. */
const VENDOR_POLICY = `${OWN_FILES_ONLY}; style-src 'self' 'unsafe-inline'; font-src 'self' data:; img-src 'self' data: blob:`;

function page(file: string, policy: string): RequestHandler {
  return (_request, response) => response.set('content-security-policy', policy).sendFile(file, { root: STATIC });
}

/** Modules import one another without extensions. */
function files(folder: string): RequestHandler {
  return express.static(folder, { index: false, redirect: false, extensions: ['js'] });
}

/** The pages for a browser. They need no key, and link to one another relatively so that a proxy may move them. */
export function pages(): Router {
  return Router({ strict: true })
    .get('/', page('playground.html', PLAYGROUND_POLICY))
    .get('/docs', page('swagger.html', VENDOR_POLICY))
    .get('/docs/', (_request, response) => response.redirect(301, '../docs'))
    .get('/graphql', page('graphiql.html', VENDOR_POLICY))
    .use('/assets/scripts', files(packageFile('dist', 'web', 'scripts')))
    .use('/assets/vendor', files(packageFile('dist', 'web', 'vendor')))
    .use('/assets', files(join(STATIC, 'assets')));
}
