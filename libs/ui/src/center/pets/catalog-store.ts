import type { CatalogPet, ResultOf } from '@open-pets/protocol';
import { defineStore } from 'pinia';
import { reactive, ref, shallowRef, watch } from 'vue';
import { toast } from '../../controls/toasts.ts';
import { call } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';
import { type Progress, attempt, messageOf } from '../../host/use-action.ts';
import { t } from '../../language/translate.ts';
import { installWords } from './install-words.ts';

interface Place {
  search: string;
  page: number;
}

/** The catalog as the user left it. It outlives the tab, and so do the downloads. */
export const useCatalog = defineStore('catalog', () => {
  const { view } = useHost();
  const shown = shallowRef<Place & ResultOf<'pets.catalog'>>();
  const scrollTop = ref(0);
  const loading = reactive<Progress>({ pending: false, error: undefined });
  let wanted: Place = { search: '', page: 0 };
  let request = new AbortController();

  function cancelLoading(): void {
    request.abort();
    Object.assign(loading, { pending: false, error: undefined });
  }

  /** Without `place`, it tries the last one again. */
  async function load(place = wanted): Promise<void> {
    cancelLoading();
    wanted = place;
    request = new AbortController();
    const { signal } = request;
    loading.pending = true;
    try {
      shown.value = { ...place, ...(await call('pets.catalog', place, signal)) };
      scrollTop.value = 0;
    } catch (error) {
      if (signal.aborted) return;
      loading.error = messageOf(error);
    }
    loading.pending = false;
  }

  /** By catalog id. `petId` is the id that the pet was installed under. */
  const installs = reactive(new Map<string, Progress & { petId?: string }>());
  const queued = new Map<string, AbortController>();

  /** One at a time in all tabs, since each holds one of the browser's six connections to the host. */
  async function install({ id, displayName }: CatalogPet): Promise<void> {
    const turn = new AbortController();
    queued.set(id, turn);
    installs.set(id, { pending: true, error: undefined });
    try {
      const installed = await navigator.locks.request(
        'openpets-install',
        { signal: turn.signal },
        () => call('pets.install', { petId: id }),
      );
      installs.set(id, { pending: false, error: undefined, petId: installed.petId });
      toast(installWords(installed));
    } catch (error) {
      const reason = turn.signal.aborted ? undefined : messageOf(error);
      installs.set(id, { pending: false, error: reason });
      // The tile keeps the reason, but the user may have scrolled or gone elsewhere by now.
      if (reason) toast(t('pets.install.failed', { name: displayName }), 'danger');
    } finally {
      queued.delete(id);
    }
  }

  function cancelInstall({ id }: CatalogPet): void {
    queued.get(id)?.abort();
    void attempt(call('pets.cancel-download', { petId: id }));
  }

  watch(
    () => view.settings.catalogUrl,
    () => {
      cancelLoading();
      shown.value = undefined;
      installs.clear();
    },
  );

  return { shown, scrollTop, loading, load, cancelLoading, installs, install, cancelInstall };
});
