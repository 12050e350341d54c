// Safari has these only from 15.4. `test/old-safari.test.ts` looks for any other that the page comes to use.
function supply(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { configurable: true, writable: true, value });
}

function at(this: ArrayLike<unknown>, index: number): unknown {
  return this[index < 0 ? this.length + index : index];
}

for (const kind of [Array, String, Uint8Array]) supply(kind.prototype, 'at', at);
supply(Object, 'hasOwn', (owner: object, key: PropertyKey) => Object.prototype.hasOwnProperty.call(owner, key));
