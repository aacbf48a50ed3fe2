// Registers every element. This is the package's main export, and the whole of dist/piste.js.
import './counter-graph/register.ts';
import './phrase/register.ts';
import './technique/register.ts';

export type { Linker, Place } from './catalogue/links.ts';
export { PisteCounterGraph } from './counter-graph/counter-graph.ts';
export { PistePhrase } from './phrase/phrase.ts';
export { PisteTechnique } from './technique/technique.ts';
export { PisteTimeline } from './timeline/timeline.ts';
