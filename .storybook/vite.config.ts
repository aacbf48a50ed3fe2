import { defineConfig } from 'vite';
import { elementManifest } from '../scripts/build/manifest.ts';

const MANIFEST = 'virtual:custom-elements';

export default defineConfig({
  build: { target: 'es2022', chunkSizeWarningLimit: 3000 },
  plugins: [
    {
      // Read from the source, so that the stories never show the manifest of an older lib/.
      name: 'piste:manifest',
      resolveId: (id) => (id === MANIFEST ? `\0${MANIFEST}` : null),
      load: (id) => (id === `\0${MANIFEST}` ? `export default ${JSON.stringify(elementManifest())};` : null),
    },
  ],
});
