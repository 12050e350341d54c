// Serves one whole version of the static site. A newer one waits until every tab of this one has closed, so no game is
// interrupted, and no page gets another version's scripts.
import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

/** See `packaging/site.config.ts`. */
declare const SITE_FILES: PrecacheEntry[];

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();
