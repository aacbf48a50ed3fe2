import { define } from '../define.ts';
import '../key-bindings/register.ts';
import '../reel/register.ts';
import '../storage-notice/register.ts';
import '../transfer/register.ts';
import { PisteSettings } from './settings.ts';

define('piste-settings', PisteSettings);

export { PisteSettings };

declare global {
  interface HTMLElementTagNameMap {
    'piste-settings': PisteSettings;
  }
}
