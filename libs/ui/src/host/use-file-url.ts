import { type Ref, ref, watch } from 'vue';
import { fetchFile } from './api.ts';

/** An address for an `img`, which cannot send the secret itself. Unset until the file has come. */
export function useFileUrl(kind: string, id: () => string | undefined): Ref<string | undefined> {
  const url = ref<string>();
  watch(
    id,
    async (wanted, _previous, onCleanup) => {
      if (wanted === undefined) return;
      const request = new AbortController();
      onCleanup(() => {
        request.abort();
        if (url.value) URL.revokeObjectURL(url.value);
        url.value = undefined;
      });
      const file = await fetchFile(kind, wanted, request.signal).catch(() => undefined);
      if (file && !request.signal.aborted) url.value = URL.createObjectURL(file);
    },
    { immediate: true },
  );
  return url;
}
