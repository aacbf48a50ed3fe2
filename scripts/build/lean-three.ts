// The stage writes its own shaders and shadows, but WebGLRenderer refers to all of three's, so no bundler can drop them.
import type { Plugin } from 'vite';

/** The one built-in chunk that the renderer puts in every program. */
const KEPT_SHADER = 'colorspace_pars_fragment.glsl.js';

/** Parts of the renderer that it always builds and the stage never uses, each with the least that the renderer calls. */
const IDLE_PARTS: Readonly<Record<string, string>> = {
  'webxr/WebXRManager.js': `
    import { EventDispatcher } from '../../core/EventDispatcher.js';
    export class WebXRManager extends EventDispatcher { enabled = false; isPresenting = false; dispose() {} }`,
  'webgl/WebGLEnvironments.js': 'export class WebGLEnvironments { get() { return null; } dispose() {} }',
  'webgl/WebGLShadowMap.js': 'export class WebGLShadowMap { enabled = false; render() {} }',
  'webgl/WebGLMorphtargets.js': 'export class WebGLMorphtargets {}',
  'webgl/WebGLOutput.js': 'export class WebGLOutput {}',
  'shaders/ShaderLib.js': 'export const ShaderLib = {};',
  'shaders/DFGLUTData.js': 'export const getDFGLUT = () => null;',
  'shaders/ShaderChunk.js': `
    import colorspace_pars_fragment from './ShaderChunk/${KEPT_SHADER}';
    export const ShaderChunk = { colorspace_pars_fragment };`,
};

/** Builds three from its source, without built-in materials, environment maps, shadow maps, morphs or XR. */
export function leanThree(): Plugin {
  return {
    name: 'piste:lean-three',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^three$/ },
      handler(_id, importer) {
        return this.resolve('three/src/Three.js', importer);
      },
    },
    load: {
      filter: { id: /\/three\/src\/renderers\// },
      handler: (id) => IDLE_PARTS[id.split('/three/src/renderers/')[1]!],
    },
  };
}
