/** Whether this is the static site, which has no host behind it. */
export const IS_SITE = import.meta.env.MODE === 'site';

/** Only a secure page may have a service worker. Without one the site still works, for as long as it has a network. */
export function keepSiteOffline(): void {
  if ('serviceWorker' in navigator) navigator.serviceWorker.register('./service-worker.js').catch(() => undefined);
}
