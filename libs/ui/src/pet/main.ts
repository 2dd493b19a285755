import { startPage } from '../host/start-page.ts';
import PetTab from './PetTab.vue';
import PetWindow from './PetWindow.vue';

const petId = new URLSearchParams(location.search).get('pet');

if (petId === null) startPage(PetTab);
else startPage(PetWindow, { petId });
