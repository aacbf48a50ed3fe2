import { define } from '../elements/define.ts';
import { PisteSite } from './shell/shell.ts';

define('piste-site', PisteSite);
