export { rendererReport, type RendererReport } from './gl/renderer.ts';
export * from './options.ts';
export type { Quality } from './quality.ts';
export { Stage } from './stage.ts';
