import { DEFAULT_PET_HANDLE, EASINGS, type PetPosture, REACTIONS } from '@open-pets/protocol';
import * as z from 'zod';
import type { ListedPet, PetState } from '../types/pets.ts';
import { Refusal } from './errors.ts';
import { accept } from './params.ts';
import type { PetOnStage } from './ports.ts';
import type { Calls, Scope } from './scope.ts';

const petSchema = z.object({ petId: z.string().max(200) });
const reactSchema = z.object({ reaction: z.enum(REACTIONS) });
const restSchema = z.object({ reaction: z.enum(REACTIONS).nullable() });

const point = { x: z.number(), y: z.number() };
const durationMs = z.number().optional();
const share = z
  .number()
  .overwrite((value) => Math.min(1, Math.max(0, value)))
  .optional();
const moveSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('by'), ...point, durationMs }),
  z.object({ kind: z.literal('wander'), distance: z.number().optional(), durationMs }),
  z.object({ kind: z.literal('to'), ...point, durationMs, easing: z.enum(EASINGS).optional() }),
  z.object({ kind: z.literal('home') }),
]);
const habitsSchema = z.object({
  followCursor: z.object({ enabled: z.boolean(), lag: share }).optional(),
  physics: z.object({ gravity: z.boolean().optional(), bounce: share }).optional(),
});

export function listPets(pets: readonly PetOnStage[]): ListedPet[] {
  return pets.map(({ id, name, visible }) => ({
    id,
    name,
    kind: id === DEFAULT_PET_HANDLE ? 'default' : 'agent',
    visible,
  }));
}

/** What a pet's handle can do, apart from speaking. */
export class Pets {
  statusReaction: PetState['currentAnimation'] | undefined;
  /** Calls that come together share one question to the desktop shell. */
  readonly #asking = new Map<string, Promise<PetPosture>>();

  constructor(private readonly scope: Scope) {}

  readonly calls: Calls = {
    'pet.react': (params) => {
      const petId = this.#act('pet:reaction', params);
      this.scope.ports.effect({ kind: 'react', petId, ...accept(reactSchema, params) });
    },
    'pet.setStatusReaction': (params) => {
      if (this.#act('pet:reaction', params) !== DEFAULT_PET_HANDLE) {
        throw new Refusal('Only the default pet has a status reaction.');
      }
      this.statusReaction = accept(restSchema, params).reaction ?? undefined;
    },
    'pet.move': (params) => {
      const petId = this.#act('pet:move', params);
      return this.scope.ports.askShell(petId, accept(moveSchema, params)).then(() => undefined);
    },
    'pet.setHabits': (params) => {
      this.scope.need('pet:move');
      this.scope.spend('changes to what it shows');
      const habits = accept(habitsSchema, params);
      this.scope.ports.effect({ kind: 'habits', petId: this.#find(params).id, habits });
    },
    'pet.getState': (params) => this.#state(this.#find(params)),
    'pets.list': () => {
      this.scope.need('pets:read');
      return listPets(this.scope.ports.pets());
    },
  };

  #find(params: unknown): PetOnStage {
    const { petId } = accept(petSchema, params);
    const pet = this.scope.ports.pets().find(({ id }) => id === petId);
    if (!pet) throw new Refusal(`The pet "${petId}" is not out.`);
    return pet;
  }

  /** Checks the permission and the quota for one action, and gives the id of the pet to do it. */
  #act(permission: 'pet:reaction' | 'pet:move', params: unknown): string {
    this.scope.need(permission);
    this.scope.spend('pet actions');
    return this.#find(params).id;
  }

  #state({ id, currentAnimation, visible, needsYou }: PetOnStage): PetState | Promise<PetState> {
    const { setup, ports } = this.scope;
    const state = { petId: id, currentAnimation, visible, needsYou };
    if (!setup.permissions.includes('pets:read')) return state;

    const asking =
      this.#asking.get(id) ?? ports.askShell(id).finally(() => this.#asking.delete(id));
    this.#asking.set(id, asking);
    return asking.then(({ bounds, dragging, visible }) => {
      return { ...state, visible, position: { x: bounds.x, y: bounds.y }, bounds, dragging };
    });
  }
}
