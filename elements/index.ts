// Registers every element. This is the package's main export, and the whole of dist/piste.js.
import './phrase/register.ts';

export { PistePhrase } from './phrase/phrase.ts';
export { PisteTimeline } from './timeline/timeline.ts';
