import { type Ref, onBeforeUnmount, onMounted, ref } from 'vue';

const flags = new WeakMap<Element, Ref<boolean>>();

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const flag = flags.get(target);
      if (flag) flag.value = isIntersecting;
    }
  },
  { rootMargin: '120px' },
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
