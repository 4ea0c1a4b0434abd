<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { showToast } from '@/services/toast';
import AppButton from '@/ui/controls/AppButton.vue';
import { showResults } from '../documents';
import { standingsOf } from '../evening';
import { useCaptions } from '../host/use-captions';

const { t } = useI18n();
const { euros } = useCaptions();
const standings = computed(() => standingsOf(showResults.value, Date.now()));

function clear(): void {
  const cleared = showResults.value;
  showResults.update(() => []);
  showToast(t('show.evening.cleared'), { undo: () => showResults.update((since) => [...cleared, ...since]) });
}
</script>

<template>
  <section v-if="standings.length > 0" class="card stack">
    <h2>{{ t('show.evening.title') }}</h2>
    <table>
      <thead>
        <tr class="section-title">
          <th v-for="column in ['team', 'wins', 'money']" :key="column" scope="col">
            {{ t(`show.evening.${column}`) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, wins, money } in standings" :key="name">
          <th scope="row">
            <bdi>{{ name }}</bdi>
          </th>
          <td>{{ wins }}</td>
          <td>{{ euros(money) }}</td>
        </tr>
      </tbody>
    </table>
    <AppButton size="sm" @click="clear">{{ t('show.evening.clear') }}</AppButton>
  </section>
</template>

<style scoped>
tr > * {
  padding-left: var(--space-2);
  text-align: right;
  white-space: nowrap;
}

tr > :first-child {
  padding-left: 0;
  overflow-wrap: anywhere;
  text-align: left;
  white-space: normal;
}
</style>
