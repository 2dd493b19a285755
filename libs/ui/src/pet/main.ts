import { startPage } from '../host/start-page.ts';
import PetApp from './PetApp.vue';

startPage(PetApp);
