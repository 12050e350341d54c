declare module 'edmonds-blossom-fixed' {
  /** Gives each vertex's partner in a matching of the greatest weight, or -1. */
  export default function blossom(edges: [from: number, to: number, weight: number][], mostPairs?: boolean): number[];
}
