import { define } from '../define.ts';
import '../phrase-menus/register.ts';
import '../reel/register.ts';
import '../storage-notice/register.ts';
import { PisteDrill } from './drill.ts';

define('piste-drill', PisteDrill);

export { PisteDrill };

declare global {
  interface HTMLElementTagNameMap {
    'piste-drill': PisteDrill;
  }
}
