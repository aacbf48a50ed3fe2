import { defineConfig } from 'vitest/config';

/** The site as Kubo and the dev server serve it, and the package as npm installs it. Each test makes a build of its own, so they are not part of `npm test`. */
export default defineConfig({
  test: {
    include: ['tests/hosts/*.test.ts'],
    setupFiles: 'tests/built/setup.ts',
    fileParallelism: false,
    // Guards against hangs, long enough to install Kubo on a busy machine.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
