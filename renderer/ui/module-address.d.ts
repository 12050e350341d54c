// See `moduleAddress` in `vite.config.ts`.
declare module '*?address' {
  const address: string;
  export default address;
}
