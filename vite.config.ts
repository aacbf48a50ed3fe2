import { defineConfig } from 'vite';

/** One `vite build` writes the site to dist/, and then dist/piste.js beside it. */
export default defineConfig({
  // An IPFS gateway serves the site under a sub-path.
  base: './',
  optimizeDeps: { entries: ['index.html'] },
  build: { target: 'es2022', chunkSizeWarningLimit: 900 },
  environments: {
    embed: {
      consumer: 'client',
      optimizeDeps: { noDiscovery: true },
      // A library build leaves this as it is, and nanostores would throw on reading it.
      define: { 'process.env.NODE_ENV': JSON.stringify('production') },
      build: {
        emptyOutDir: false,
        copyPublicDir: false,
        // Unlike a module, a classic script loads from a file and across origins.
        lib: { entry: 'elements/index.ts', formats: ['iife'], name: 'Piste', fileName: () => 'piste.js' },
      },
    },
  },
  builder: {
    async buildApp(builder) {
      for (const name of ['client', 'embed']) await builder.build(builder.environments[name]!);
    },
  },
});
