<script setup lang="ts">
import { ShieldCheck } from '@lucide/vue'
import { useElementVisibility } from '@vueuse/core'
import { defineAsyncComponent, ref, useTemplateRef, watchEffect } from 'vue'
import UiButton from '@/components/UiButton.vue'
import { usePlayerText } from './locales/player'
import { useLoginStore } from './login-status'

/** Docked, it lies along the foot of the screen, where it moves nothing that the user is about to press. */
defineProps<{ isDocked?: boolean }>()
const LoginDialog = defineAsyncComponent(() => import('./LoginDialog.vue'))
const { t } = usePlayerText()
const login = useLoginStore()
const isSetting = ref(false)
const isInSight = useElementVisibility(useTemplateRef('answers'))

login.checkOffer()
// An offer that lay below the fold has not been made.
watchEffect(() => login.isOfferDue && isInSight.value && login.noteOffered())
</script>

<template>
  <aside
    v-if="login.isOfferShown"
    :aria-label="t('offer.title')"
    :class="
      isDocked
        ? 'animate-fade-in border-y border-line-strong bg-raised pb-[env(safe-area-inset-bottom)]'
        : 'border-t border-line pt-3 short:pt-1'
    "
  >
    <div
      class="flex flex-wrap items-center justify-end gap-x-4 gap-y-1"
      :class="{ 'mx-auto max-w-6xl px-4 py-2 sm:px-6 short:py-0.5': isDocked }"
    >
      <p class="flex flex-1 basis-64 items-center gap-2.5 text-sm">
        <ShieldCheck class="size-5 shrink-0 text-accent" aria-hidden="true" />{{ t('offer.hint') }}
      </p>
      <div ref="answers" class="flex gap-2">
        <UiButton size="sm" variant="ghost" @click="login.declineOffer()">{{ t('offer.decline') }}</UiButton>
        <UiButton size="sm" @click="isSetting = true">{{ t('offer.title') }}</UiButton>
      </div>
    </div>
  </aside>
  <LoginDialog v-if="isSetting" @closed="isSetting = false" />
</template>
