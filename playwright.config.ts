import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  // Each test may run several Electron processes of its own.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { actionTimeout: 30_000 },
  forbidOnly: true,
  reporter: 'list',
});
