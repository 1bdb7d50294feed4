import { defineConfig } from 'vitest/config'

export default defineConfig({
  // Many tests start real processes, on machines that may have two busy cores.
  test: { include: ['tests/**/*.test.ts'], maxWorkers: 2, testTimeout: 60_000, hookTimeout: 60_000 },
})
