import { define } from '../define.ts';
import '../coaching/register.ts';
import '../timeline/register.ts';
import { PisteTechnique } from './technique.ts';

define('piste-technique', PisteTechnique);

export { PisteTechnique };

declare global {
  interface HTMLElementTagNameMap {
    'piste-technique': PisteTechnique;
  }
}
