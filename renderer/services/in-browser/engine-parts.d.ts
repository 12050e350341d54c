// See `packaging/engine.ts`.
declare module 'virtual:engine-parts' {
  const addresses: Readonly<Record<'simd.wasm' | 'plain.wasm' | 'net.bin', string>>;
  export default addresses;
}
