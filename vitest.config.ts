import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Generous, because tests wait on conditions and only a failing one ever meets these.
    testTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 10 } },
  },
});
