/** Why the browser has not stored something. It is `blocked` in some private windows, and where a site's data is forbidden. */
export type StorageRefusal = 'full' | 'blocked';

export function refusalOf(error: unknown): StorageRefusal {
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
}
