// Writes lib/: a module and its declarations for each source file, the part of three that is used, and the manifest.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { leanThree } from './build/lean-three.ts';
import { elementManifest } from './build/manifest.ts';
import { compactTemplates } from './build/templates.ts';

const THREE = 'lib/three.js';
const THREE_IMPORT = /import \{([^}]*)\} from 'three';/;

const modulesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((name) =>
    name.endsWith('.js') ? join(folder, name) : [],
  );

function finishModules(): void {
  for (const file of modulesIn('lib/elements')) {
    // `tsc` rewrites the extension in most dynamic imports, but misses some.
    const source = readFileSync(file, 'utf8').replace(/(import\('\.[^']*)\.ts'/g, "$1.js'");
    writeFileSync(file, compactTemplates(file, source));
  }
}

/** A consumer's bundler could not drop what `leanThree` does, so the package carries its own copy. */
async function bundleThree(): Promise<void> {
  const names = new Set<string>();
  for (const file of modulesIn('lib/elements/stage')) {
    const source = readFileSync(file, 'utf8');
    const [, imported] = THREE_IMPORT.exec(source) ?? [];
    if (imported === undefined) continue;
    for (const [, word] of imported.matchAll(/(\w+)(?: as \w+)?/g)) names.add(word!);
    writeFileSync(
      file,
      source.replace("from 'three'", `from '${relative(dirname(file), THREE).replaceAll('\\', '/')}'`),
    );
  }
  writeFileSync(THREE, `export { ${[...names].join(', ')} } from 'three';`);
  const licence = readFileSync('node_modules/three/LICENSE', 'utf8');
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [leanThree()],
    build: {
      outDir: 'lib',
      emptyOutDir: false,
      target: 'es2022',
      lib: { entry: THREE, formats: ['es'], fileName: 'three' },
      rolldownOptions: { output: { postBanner: `/*\n${licence}*/` } },
    },
  });
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
rmSync('lib', { recursive: true, force: true });
// It does not check the types: `npm run typecheck` does.
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '--project', 'tsconfig.lib.json'], { stdio: 'inherit' });
finishModules();
await bundleThree();
writeFileSync('lib/custom-elements.json', `${JSON.stringify(elementManifest(), null, 2)}\n`);
