<script setup lang="ts">
import { ArrowUpRight } from '@lucide/vue';
import { VERSION } from '@open-pets/protocol';
import { computed, useTemplateRef, watch } from 'vue';
import QuietToggle from '../alerts/QuietToggle.vue';
import BrandMark from '../controls/BrandMark.vue';
import UiButton from '../controls/UiButton.vue';
import HostProblems from '../host/HostProblems.vue';
import { call } from '../host/api.ts';
import { desktop } from '../host/desktop.ts';
import { openPage } from '../host/open-page.ts';
import { useHost } from '../host/store.ts';
import { attempt } from '../host/use-action.ts';
import { t } from '../language/translate.ts';
import { needsYouText } from '../sessions/state-look.ts';
import { welcomeOnce } from './first-run.ts';
import { PAGES } from './pages.ts';
import { route } from './route.ts';

const host = useHost();
const main = useTemplateRef('main');
welcomeOnce();
const page = computed(() => PAGES.find(({ id }) => id === route.value.page) ?? PAGES[0]);

// As after a real page load, reading and tabbing go on from the top of the new page.
watch(page, () => {
  scrollTo(0, 0);
  main.value?.focus({ preventScroll: true });
});

function showPet(): Promise<unknown> {
  return desktop ? call('host.show', { page: 'pet' }) : openPage('pet');
}
</script>

<template>
  <div class="shell">
    <header class="sidebar">
      <BrandMark class="brand" />
      <nav :aria-label="t('center.name')">
        <a
          v-for="{ id, title, icon } in PAGES"
          :key="id"
          :href="`#/${id}`"
          :aria-current="id === page.id ? 'page' : undefined"
        >
          <component :is="icon" :size="18" />
          {{ t(title) }}
          <span
            v-if="id === 'sessions' && host.needsYou > 0"
            class="count"
            role="img"
            :aria-label="needsYouText(host.needsYou)"
          >
            {{ host.needsYou }}
          </span>
        </a>
      </nav>
      <div class="tools">
        <UiButton class="show-pet" :icon="ArrowUpRight" @click="attempt(showPet())">{{
          t('center.showPet')
        }}</UiButton>
        <QuietToggle />
      </div>
      <p class="version muted">{{ t('center.version', { version: VERSION }) }}</p>
    </header>

    <main ref="main" class="stack" tabindex="-1">
      <HostProblems />
      <component :is="page.component" />
    </main>
  </div>
</template>

<style scoped>
.shell {
  display: grid;
  grid-template-columns: 216px minmax(0, 1fr);
}
.sidebar {
  position: sticky;
  top: 0;
  display: flex;
  flex-direction: column;
  gap: 8px;
  height: 100dvh;
  padding: 12px;
  border-right: 1px solid var(--border);
}
.brand {
  padding: 10px 8px 12px;
}
nav {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 2px;
}
nav a {
  position: relative;
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 8px 11px;
  border-radius: var(--radius);
  color: var(--text-muted);
  font-weight: 550;
  text-decoration: none;
}
nav a:hover {
  color: var(--text);
}
nav a[aria-current] {
  background: var(--accent-soft);
  color: var(--accent);
}
.count {
  min-width: 20px;
  margin-left: auto;
  padding: 0 6px;
  border-radius: 10px;
  background: var(--attention);
  color: var(--on-attention);
  font-size: 12px;
  font-weight: 700;
  line-height: 20px;
  text-align: center;
}
.tools {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.tools .show-pet {
  flex: 1;
}
.version {
  font-size: 12px;
  text-align: center;
}
main {
  gap: 22px;
  width: min(100%, 960px);
  margin: 0 auto;
  padding: 32px 36px 56px;
}

@media (max-width: 760px) {
  .shell {
    display: block;
  }
  .sidebar {
    position: static;
    flex-flow: row wrap;
    justify-content: space-between;
    height: auto;
    padding: 10px 16px 8px;
    border: 0;
    border-bottom: 1px solid var(--border);
  }
  .brand {
    padding: 0;
  }
  nav {
    flex: 0 0 100%;
    flex-direction: row;
    order: 1;
  }
  nav a {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 2px;
    padding: 7px 2px 5px;
    font-size: 12px;
  }
  .count {
    position: absolute;
    top: 1px;
    left: calc(50% + 7px);
  }
  .version {
    display: none;
  }
  main {
    padding: 20px 16px 48px;
  }
}
</style>
