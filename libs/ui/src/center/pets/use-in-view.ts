import { type Ref, onBeforeUnmount, onMounted, ref } from 'vue';

/** What only flies past in a fast scroll is never loaded. */
const SETTLE_MS = 120;

const flags = new WeakMap<Element, Ref<boolean>>();
const arriving = new Set<Ref<boolean>>();
let settling: ReturnType<typeof setTimeout> | undefined;

function admitArrivals(): void {
  for (const flag of arriving) flag.value = true;
  arriving.clear();
}

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const flag = flags.get(target) as Ref<boolean>;
      if (isIntersecting) {
        arriving.add(flag);
      } else {
        arriving.delete(flag);
        flag.value = false;
      }
    }
    clearTimeout(settling);
    settling = setTimeout(admitArrivals, SETTLE_MS);
  },
  { rootMargin: '300px' },
);

/** Whether an element is on screen or about to be. */
export function useInView(element: Readonly<Ref<Element | null>>): Ref<boolean> {
  const inView = ref(false);
  onMounted(() => {
    if (!element.value) return;
    flags.set(element.value, inView);
    observer.observe(element.value);
  });
  onBeforeUnmount(() => element.value && observer.unobserve(element.value));
  return inView;
}
