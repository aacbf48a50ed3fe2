import { defineConfig } from 'vitest/config';

/**
 * The tests that drive a whole browser against dist/. Files, second origins, workers, touch, printing and the heap are
 * out of reach of the frames that tests/elements uses.
 */
export default defineConfig({
  test: {
    include: ['tests/built/**/*.test.ts'],
    setupFiles: 'tests/built/setup.ts',
    // The files share Playwright and axe, which take over a second to import.
    isolate: false,
    // A second browser fills the first one's waits. More would starve each other of software WebGL.
    maxWorkers: 2,
    // Guards against hangs, long enough that a busy machine fails nothing.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
