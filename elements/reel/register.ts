import { define } from '../define.ts';
import '../timeline/register.ts';
import { PisteReel } from './reel.ts';

define('piste-reel', PisteReel);

declare global {
  interface HTMLElementTagNameMap {
    'piste-reel': PisteReel;
  }
}
