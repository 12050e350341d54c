// What Safari 15.0 lacks, by MDN's compatibility data.
import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';

const { javascript, api }: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

function isLacking({ __compat }: Identifier) {
  const releases = [__compat?.support.safari_ios ?? []].flat();
  return !releases.some(
    ({ version_added: added, prefix, alternative_name, flags }) =>
      added && !prefix && !alternative_name && !flags && Number(added.replace('≤', '')) <= 15,
  );
}

/** A global, or a member of one. */
export type BuiltIn = readonly [owner: string, member?: string];

function lackingIn(globals: Identifier): BuiltIn[] {
  return Object.entries(globals).flatMap(([owner, members]): BuiltIn[] => {
    if (isLacking(members as Identifier)) return [[owner]];
    const lacking = Object.entries(members).filter(
      ([name, member]) => /^[a-z]+(_static)?$/i.test(name) && name !== owner && isLacking(member as Identifier),
    );
    return lacking.map(([name]) => [owner, name.replace('_static', '')]);
  });
}

const owners = { ...javascript.builtins, ...api } as Identifier;
export const NEWER_THAN_SAFARI_15 = lackingIn(owners);

/** The names of members that something in Safari 15.0 does have. */
export const OLD_MEMBERS = new Set(
  Object.values(owners).flatMap((members) => Object.keys(members).filter((name) => !isLacking(members[name]))),
);

/** Runs in the page, before its own scripts. */
export function removeBuiltIns(builtIns: readonly BuiltIn[]) {
  for (const [name, member] of builtIns) {
    // Playwright itself cannot do without this one.
    if (member === 'checkVisibility') continue;
    const owner = name === 'TypedArray' ? Object.getPrototypeOf(Uint8Array) : Reflect.get(window, name);
    if (member === undefined) Reflect.deleteProperty(window, name);
    else if (name === 'Window') Reflect.deleteProperty(window, member);
    else for (const holder of [owner, owner?.prototype]) if (holder) Reflect.deleteProperty(holder, member);
  }
}
