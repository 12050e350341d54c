/** How the runner says that a program never started. They are the shell's numbers for the same. */
export const RUNNER_EXITS = { notRunnable: 126, missing: 127, wrongProcessor: 132 } as const;
