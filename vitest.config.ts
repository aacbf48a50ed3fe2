import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{core,content,package}/**/*.test.ts'],
    // A guard against hangs, long enough that a busy machine fails nothing.
    testTimeout: 120_000,
  },
});
