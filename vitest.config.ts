import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Vitest would leave a core free, which is half of a small machine.
    maxWorkers: '100%',
    // A guard against hangs, long enough that a busy machine fails nothing.
    testTimeout: 120_000,
    projects: [
      // Projects start in the order of their names, and this has the longest file. Its setup finds a browser once,
      // so that two files do not both install one.
      {
        extends: true,
        test: { name: 'package', include: ['tests/package/**/*.test.ts'], globalSetup: 'tests/package/setup.ts' },
      },
      {
        extends: true,
        test: {
          name: 'source',
          include: ['tests/{core,content}/**/*.test.ts'],
          // Vite's runner reads every import through a getter, and the engine then takes over twice as long.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: ['--import', 'tsx'],
          // The files share the engine's compiled code, which takes some seconds to warm.
          isolate: false,
        },
      },
    ],
  },
});
