<script setup lang="ts">
import { FileText, SquareTerminal } from '@lucide/vue';
import type { PreviewStep } from '@open-pets/protocol';
import UiNotice from '../../controls/UiNotice.vue';
import UiPill from '../../controls/UiPill.vue';
import RichMessage from '../../language/RichMessage.vue';
import { t } from '../../language/translate.ts';

defineProps<{ step: PreviewStep }>();

const CHANGES = {
  create: { label: 'integrations.step.create', tone: 'success' },
  edit: { label: 'integrations.step.edit', tone: 'info' },
  delete: { label: 'integrations.step.delete', tone: 'danger' },
} as const;

const LINE_KINDS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'hunk' };

/** The lines from the first hunk on: the step's heading already names the file. */
function linesOf(diff: string): string[] {
  return diff
    .slice(Math.max(0, diff.search(/^@@/m)))
    .trimEnd()
    .split(/\r?\n/);
}
</script>

<template>
  <li class="step" :data-step="step.kind">
    <template v-if="step.kind === 'command'">
      <div class="head">
        <SquareTerminal class="muted" :size="16" />
        <span class="subject">{{ step.command }}</span>
        <UiPill tone="accent">{{ t('integrations.step.run') }}</UiPill>
      </div>
      <p v-if="step.path" class="rewrites muted small">
        <RichMessage message="integrations.step.rewrites"
          ><template #path
            ><code>{{ step.path }}</code></template
          ></RichMessage
        >
      </p>
    </template>
    <template v-else>
      <div class="head">
        <FileText class="muted" :size="16" />
        <span class="subject">{{ step.path }}</span>
        <UiPill :tone="CHANGES[step.change].tone">{{ t(CHANGES[step.change].label) }}</UiPill>
      </div>
      <pre
        v-if="step.diff"
        tabindex="0"
        role="group"
        :aria-label="t('integrations.step.changesTo', { path: step.path })"
      ><span v-for="(line, index) in linesOf(step.diff)" :key="index" :class="LINE_KINDS[line.charAt(0)]">{{ line }}</span></pre>
    </template>
    <UiNotice v-if="step.linkTarget" class="link" tone="warning">
      <RichMessage message="integrations.step.behindLink"
        ><template #path
          ><code>{{ step.linkTarget }}</code></template
        ></RichMessage
      >
    </UiNotice>
  </li>
</template>

<style scoped>
.step {
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
.head {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 7px 8px 7px 12px;
  background: var(--surface-sunken);
}
.subject {
  flex: 1;
  font: 12.5px/1.5 var(--font-mono);
  overflow-wrap: anywhere;
}
.rewrites {
  padding: 7px 12px;
  overflow-wrap: anywhere;
}
.link {
  margin: 8px;
}
pre {
  overflow: auto;
  max-height: 260px;
  font-size: 12px;
  outline-offset: -2px;
}
pre span {
  display: block;
  padding: 0 12px 0 36px;
  text-indent: -24px;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.added {
  background: var(--success-soft);
  color: var(--success);
}
.removed {
  background: var(--danger-soft);
  color: var(--danger);
}
.hunk {
  color: var(--text-muted);
}
</style>
