import { startPage } from '../host/start-page.ts';
import CenterApp from './CenterApp.vue';

startPage(CenterApp);
