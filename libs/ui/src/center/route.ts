import { computed, ref } from 'vue';

const hash = ref(location.hash);
addEventListener('hashchange', () => (hash.value = location.hash));

/** The parts of `#/page/tab`. */
export const route = computed(() => {
  const [, page, tab] = hash.value.split('/');
  return { page, tab };
});

/** Goes to `path` without a step in the history. */
export function redirect(path: string): void {
  history.replaceState(null, '', path);
  hash.value = path;
}
