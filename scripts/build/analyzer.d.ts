// The analyzer declares its plugins' interface, but not the functions that run them.
declare module '@custom-elements-manifest/analyzer/src/create.js' {
  import type { Package } from 'custom-elements-manifest/schema';
  export function create(options: { modules: unknown[]; plugins: unknown[] }): Package;
}

declare module '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js' {
  export function litPlugin(): unknown[];
}
