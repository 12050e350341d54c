/** Whether this is the static site, which has no host behind it. */
export const IS_SITE = import.meta.env.MODE === 'site';
