export * from './options.ts';
export { Stage } from './stage.ts';
