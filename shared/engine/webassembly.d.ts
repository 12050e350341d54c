// As much of WebAssembly as the engine uses. TypeScript declares it only with the DOM.
declare namespace WebAssembly {
  class Module {
    constructor(code: Uint8Array);
  }
  class Instance {
    constructor(module: Module, imports?: object);
    readonly exports: unknown;
  }
  function validate(code: Uint8Array): boolean;
}
