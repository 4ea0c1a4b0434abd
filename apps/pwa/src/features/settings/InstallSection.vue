<script setup lang="ts">
import { Check, Download, Share, SquarePlus } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import { canInstall, install, installed, isIos } from '@/services/install';
import { isSafari, safariClears } from '@/services/safari';
import { offlineState } from '@/services/update';
import AppButton from '@/ui/controls/AppButton.vue';
import AppNotice from '@/ui/controls/AppNotice.vue';
import ChallengeField from '@/ui/controls/ChallengeField.vue';
import SettingsSection from './SettingsSection.vue';

const IOS_STEPS = { share: Share, add: SquarePlus, confirm: Check };
const TONES = { ready: 'success', loading: 'info', failed: 'warning', unsupported: 'warning' } as const;
const { t } = useI18n();
</script>

<template>
  <SettingsSection :title="t('settings.install.title')">
    <template v-if="installed">
      <p>{{ t('settings.install.installed') }}</p>
      <p v-if="isIos()" class="muted">{{ t('settings.install.iosInstalled') }}</p>
      <ChallengeField />
    </template>
    <template v-else>
      <p>{{ t('settings.install.pitch') }}</p>
      <p v-if="safariClears">{{ t('settings.install.safari') }}</p>
      <AppButton v-if="canInstall" variant="primary" :icon="Download" @click="install">
        {{ t('settings.install.button') }}
      </AppButton>
      <template v-else-if="isIos()">
        <ol :aria-label="t('settings.install.iosTitle')">
          <li v-for="(icon, step) in IOS_STEPS" :key="step">
            <component :is="icon" :size="20" aria-hidden="true" />
            {{ t(`settings.install.ios.${step}`) }}
          </li>
        </ol>
        <p class="muted">{{ t('settings.install.iosData') }}</p>
      </template>
      <p v-else class="muted">{{ t(isSafari() ? 'settings.install.dock' : 'settings.install.menu') }}</p>
    </template>
    <AppNotice :tone="TONES[offlineState]" role="status">{{
      t(`settings.install.offline.${offlineState}`)
    }}</AppNotice>
    <p v-if="offlineState === 'ready'" class="muted">{{ t('settings.install.languages') }}</p>
  </SettingsSection>
</template>

<style scoped>
ol {
  display: grid;
  gap: var(--space-2);
  margin: 0;
  padding: 0;
}

li {
  display: flex;
  gap: var(--space-3);
  font-size: var(--text-sm);
  font-weight: 700;
}

li svg {
  color: var(--accent);
}
</style>
