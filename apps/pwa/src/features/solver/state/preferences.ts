import { computed, type WritableComputedRef } from 'vue';
import { type Preferences, solverPreferences } from '../documents';

function preference<Name extends keyof Preferences>(name: Name): WritableComputedRef<Preferences[Name]> {
  return computed({
    get: () => solverPreferences.value[name],
    set: (value) => {
      if (value !== solverPreferences.value[name])
        solverPreferences.update((old) => ({ ...old, [name]: value }));
    },
  });
}

export const strategy = preference('strategy');
export const wordOrder = preference('order');
export const preferredPanel = preference('panel');
export const introduced = preference('introduced');
export const help = preference('help');
export const asked = preference('asked');

/** Nothing may show or say a word that the player has not asked for. */
export const cluesOnly = computed(() => help.value === 'clues');
