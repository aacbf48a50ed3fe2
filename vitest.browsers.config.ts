import { defineConfig } from 'vitest/config';

/** The same flows in each engine. `--project webkit` runs one. */
export default defineConfig({
  test: {
    globalSetup: 'tests/browsers/programs.ts',
    // Software WebGL takes every core that there is.
    fileParallelism: false,
    projects: ['chromium', 'firefox', 'webkit'].map((engine) => ({
      test: {
        name: engine,
        include: ['tests/browsers/*.test.ts'],
        provide: { engine },
        // Guards against hangs, long enough that a busy machine fails nothing.
        testTimeout: 180_000,
        hookTimeout: 180_000,
        expect: { poll: { timeout: 60_000 } },
      },
    })),
  },
});
