// The stage writes its own shaders and shadows, but WebGLRenderer refers to all of three's, so no bundler can drop them.
import { parseSync, Visitor, type Plugin } from 'vite';

/** The one built-in chunk that the renderer puts in every program. */
const KEPT_SHADER = 'colorspace_pars_fragment.glsl.js';

/** Parts of the renderer that it always builds and the stage never uses, each with the least that the renderer calls. */
const IDLE_PARTS: Readonly<Record<string, string>> = {
  'extras/BackgroundBlurGenerator.js': 'export class BackgroundBlurGenerator {}',
  'webxr/WebXRManager.js': `
    import { EventDispatcher } from '../../core/EventDispatcher.js';
    export class WebXRManager extends EventDispatcher { enabled = false; isPresenting = false; getEnvironmentBlendMode() {} dispose() {} }`,
  'webgl/WebGLEnvironments.js': 'export class WebGLEnvironments { get() { return null; } dispose() {} }',
  'webgl/WebGLShadowMap.js': 'export class WebGLShadowMap { enabled = false; render() {} }',
  'webgl/WebGLMorphtargets.js': 'export class WebGLMorphtargets {}',
  'webgl/WebGLUniformsGroups.js': 'export class WebGLUniformsGroups { dispose() {} }',
  'webgl/WebGLMaterials.js':
    'export class WebGLMaterials { refreshMaterialUniforms(_, material) { material.uniformsNeedUpdate = false; } }',
  'webgl/WebGLOutput.js': 'export class WebGLOutput {}',
  'shaders/ShaderLib.js': 'export const ShaderLib = {};',
  'shaders/DFGLUTData.js': 'export const getDFGLUT = () => null;',
  'shaders/ShaderChunk.js': `
    import colorspace_pars_fragment from './ShaderChunk/${KEPT_SHADER}';
    export const ShaderChunk = { colorspace_pars_fragment };`,
};

/** A bundler keeps every method of a class, and all that each one imports. */
const IDLE_METHODS = ['toJSON', 'fromJSON', 'raycast', '_computeIntersections', 'computeTangents'];

function withoutIdleMethods(source: string, id: string): string {
  const spans: { start: number; end: number }[] = [];
  new Visitor({
    MethodDefinition(method) {
      if (method.key.type === 'Identifier' && IDLE_METHODS.includes(method.key.name)) spans.push(method);
    },
  }).visit(parseSync(id, source).program);
  return spans.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), source);
}

/** Builds three from its source, without built-in materials, environment maps, shadow maps, morphs, XR, picking or JSON. */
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
      filter: { id: /\/three\/src\/(renderers|extras)\// },
      handler: (id) => IDLE_PARTS[id.split(/\/three\/src\/(?:renderers\/)?/)[1]!],
    },
    transform: {
      filter: { id: /\/three\/src\//, code: new RegExp(IDLE_METHODS.join('|')) },
      handler: (source, id) => ({ code: withoutIdleMethods(source, id), map: null }),
    },
  };
}
