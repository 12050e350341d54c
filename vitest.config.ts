import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Even with two cores, since much of the time is spent waiting on sockets and clocks.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    setupFiles: ['test/support/setup.ts'],
    // Generous, because tests wait on conditions and only a failing one ever meets these.
    testTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 10 } },
  },
});
