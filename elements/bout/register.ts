import '../bout-cards/register.ts';
import { define } from '../define.ts';
import '../storage-notice/register.ts';
import '../technique/register.ts';
import '../timeline/register.ts';
import { PisteBout } from './bout.ts';

define('piste-bout', PisteBout);

export { PisteBout };

declare global {
  interface HTMLElementTagNameMap {
    'piste-bout': PisteBout;
  }
}
