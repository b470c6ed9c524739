<script setup lang="ts">
import { LogIn } from '@lucide/vue'
import { ref } from 'vue'
import { useRoute } from 'vue-router'
import LanguageButton from '@/components/LanguageButton.vue'
import UiButton from '@/components/UiButton.vue'
import UiTextField from '@/components/UiTextField.vue'
import { isInKakaoTalk } from '@/platform/kakao-talk'
import { useCommonText } from '@/platform/locales/common'
import { usePageTitle } from '@/platform/use-page-title'
import KakaoTalkNotice from '@/player/KakaoTalkNotice.vue'
import { usePlayerText } from '@/player/locales/player'
import PasswordField from '@/player/PasswordField.vue'
import { describeSignInFailure, useSecretForm } from '@/player/sign-in'
import { usePlayerStore } from '@/player/store'
import { useNameField } from '@/player/use-name-field'
import { useClubDoorText } from './locales/club-door'

// It stands in for whatever page was asked for and leaves the address alone, so an invite still leads to its room.
const { t } = useClubDoorText()
const common = useCommonText()
const playerText = usePlayerText()
const route = useRoute()
const player = usePlayerStore()
const { name, error: nameError, save: saveName } = useNameField()
const password = ref('')
const shouldOfferBrowser = ref(isInKakaoTalk())
const { isBusy, error, submit } = useSecretForm(
  async () => void ((await saveName()) && (await player.startAsNewPlayer(password.value))),
  (failure) => (failure.code === 'members-only' ? t('wrong') : describeSignInFailure(failure)),
)
usePageTitle(() => t('title'))
</script>

<template>
  <div class="page-glow flex min-h-dvh flex-col">
    <header class="mx-auto flex w-full max-w-6xl items-center justify-between px-4 pt-2 sm:px-6 sm:pt-4 short:pt-0">
      <p class="flex min-h-11 items-center gap-2 text-lg font-extrabold tracking-tight">
        <img src="/favicon.svg" alt="" class="size-8" />{{ common.t('product') }}
      </p>
      <LanguageButton class="-mr-2" />
    </header>
    <main class="grid flex-1 grid-cols-1 place-items-center p-4 sm:pb-[12vh] short:py-1">
      <KakaoTalkNotice v-if="shouldOfferBrowser" @stayed="shouldOfferBrowser = false" />
      <section
        v-else
        class="panel grid w-full max-w-md animate-fade-in grid-cols-1 gap-4 p-5 sm:gap-5 sm:p-8 short:max-w-3xl short:grid-cols-2 short:items-center short:gap-x-8 short:gap-y-0 short:p-4"
      >
        <div class="text-center">
          <h1 class="text-2xl font-extrabold tracking-tight">{{ t('title') }}</h1>
          <p v-if="player.isBanned" role="status" class="mt-1 text-sm text-warning">{{ playerText.t('banned') }}</p>
          <p v-else class="mt-1 text-sm text-ink-muted">{{ t(route.path === '/' ? 'hint' : 'invited') }}</p>
        </div>
        <form
          class="grid grid-cols-1 gap-3 short:row-span-2 short:gap-2"
          method="post"
          @submit.prevent="submit"
          @input="error = undefined"
        >
          <UiTextField v-model="name" :label="playerText.t('name.label')" :error="nameError" autocomplete="nickname" />
          <PasswordField
            v-model="password"
            :label="t('password')"
            :hint="t('passwordHint')"
            :error="error"
            purpose="off"
          />
          <UiButton type="submit" variant="primary" :is-busy="isBusy">{{ t('enter') }}</UiButton>
        </form>
        <p class="flex items-center justify-center gap-3 border-t border-line pt-4 text-sm text-ink-muted">
          {{ t('member') }}
          <UiButton size="sm" :icon="LogIn" @click="player.isSignInAsked = true">{{ playerText.t('signIn') }}</UiButton>
        </p>
      </section>
    </main>
  </div>
</template>
