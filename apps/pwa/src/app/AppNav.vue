<script setup lang="ts">
import { ChartColumn, Dices, GraduationCap, Lightbulb, Settings } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import { RouterLink, useRoute } from 'vue-router';
import { storageProblems } from '@/services/storage/problems';

const TABS = [
  { name: 'solve', to: '/', icon: Lightbulb },
  { name: 'play', to: '/play', icon: Dices },
  { name: 'coach', to: '/coach', icon: GraduationCap },
  { name: 'stats', to: '/stats', icon: ChartColumn },
  { name: 'settings', to: '/settings', icon: Settings },
] as const;

const { t } = useI18n();
const route = useRoute();
</script>

<template>
  <nav :aria-label="t('nav.label')">
    <RouterLink
      v-for="tab in TABS"
      :key="tab.name"
      :to="tab.to"
      :class="{ current: route.meta.tab === tab.name }"
    >
      <span class="pill"><component :is="tab.icon" :size="20" aria-hidden="true" /></span>
      {{ t(`nav.${tab.name}`) }}
      <span v-if="tab.name === 'settings' && storageProblems.size > 0" class="dot">
        <span class="visually-hidden">({{ t('nav.attention') }})</span>
      </span>
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  grid-area: nav;
  justify-content: center;
  padding: 0 var(--space-1) env(safe-area-inset-bottom);
  border-top: 1px solid var(--border);
  background: var(--surface);
}

a {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-width: 0;
  max-width: 7rem;
  height: var(--nav-height);
  border-radius: var(--radius-md);
  color: var(--text-muted);
  font-size: min(0.6875rem, 3.4vw);
  font-weight: 700;
  text-decoration: none;
  outline-offset: -3px;
  -webkit-touch-callout: none;
  user-select: none;
}

.pill {
  display: grid;
  place-items: center;
  width: min(3rem, 100%);
  height: 1.75rem;
  border-radius: var(--radius-full);
  transition: background var(--fast);
}

.current {
  color: var(--accent);
  font-weight: 800;
}

.current .pill {
  background: var(--accent-soft);
}

.dot {
  position: absolute;
  top: calc(50% - 1.25rem);
  left: calc(50% + 0.5rem);
  width: 0.5rem;
  height: 0.5rem;
  border-radius: 50%;
  background: var(--danger);
}

@media (hover: hover) {
  a:not(.current):hover .pill {
    background: var(--surface-sunken);
  }
}

@media (min-height: 700px) {
  a {
    gap: 2px;
    font-size: min(var(--text-xs), 3.4vw);
  }
}

@media (orientation: landscape) and (min-width: 480px) {
  nav {
    flex-direction: column;
    border-top: 0;
    border-right: 1px solid var(--border);
  }

  a {
    flex: 0 1 4.25rem;
    width: clamp(4.25rem, 8vw, 5.5rem);
    min-height: 0;
  }
}
</style>
