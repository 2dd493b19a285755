import type { PetApi, PetsApi } from '../types/pets.ts';
import { showBubble } from './bubbles.ts';
import type { Link } from './link.ts';

function petHandle(link: Link, petId: string): PetApi {
  const ask = <Value>(method: string, params?: object): Promise<Value> =>
    link.ask(`pet.${method}`, { ...params, petId });
  const react: PetApi['react'] = (reaction) => ask('react', { reaction });
  return {
    id: petId,
    speak: (bubble) => showBubble(link, 'pet.speak', bubble),
    react,
    setAnimation: react,
    setStatusReaction: (reaction) => ask('setStatusReaction', { reaction }),
    getState: () => ask('getState'),
    onTick: (handler) => link.subscribe('tick', petId, handler),
    moveBy: (step) => ask('move', { ...step, kind: 'by' }),
    moveTo: (place, options) => ask('move', { ...place, ...options, kind: 'to' }),
    moveToHome: () => ask('move', { kind: 'home' }),
    wander: (options) => ask('move', { ...options, kind: 'wander' }),
    followCursor: (followCursor) => ask('setHabits', { followCursor }),
    physics: (physics) => ask('setHabits', { physics }),
  };
}

export function petsApi(link: Link): PetsApi {
  return {
    default: petHandle(link, 'default'),
    get: (id) => petHandle(link, id),
    list: () => link.ask('pets.list'),
    onChange: (handler) => link.subscribe('pets', '', handler),
  };
}
