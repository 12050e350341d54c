// Safari has this only from 15.4, and it is the one newer built-in that the page uses.
if (!('at' in Array.prototype)) {
  // oxlint-disable-next-line no-extend-native -- that is what a polyfill is.
  Object.defineProperty(Array.prototype, 'at', {
    configurable: true,
    writable: true,
    value(this: readonly unknown[], index: number): unknown {
      return this[index < 0 ? this.length + index : index];
    },
  });
}
