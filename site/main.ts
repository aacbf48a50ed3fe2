import { define } from '../elements/define.ts';
import { keepOffline } from './offline/register.ts';
import { readAddress } from './router.ts';
import { ROUTES } from './routes.ts';
import { PisteSite } from './shell/shell.ts';

define('piste-site', PisteSite);

if (import.meta.env.PROD) void keepOffline(() => readAddress(location.hash, ROUTES).route?.load());
