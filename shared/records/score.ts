/** As Red sees it: in hundredths of a pawn, or as the moves until mate, negative if Black gives it. */
export type Score = { readonly cp: number } | { readonly mate: number };
