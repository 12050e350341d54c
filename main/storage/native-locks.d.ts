declare module 'fs-native-extensions' {
  /** Says no if another open file holds it. The package is pinned, since 1.6.0 crashes Node 20 as it loads. */
  export function tryLock(fd: number): boolean;
}
