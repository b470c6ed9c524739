<script setup lang="ts">
import { SearchX } from '@lucide/vue'
import { clubPlayersSchema, distinctName } from '@playuniare/core/protocol'
import { refDebounced } from '@vueuse/core'
import { ref, watch } from 'vue'
import LoadedPart from '@/components/LoadedPart.vue'
import UiNotice from '@/components/UiNotice.vue'
import UiTextField from '@/components/UiTextField.vue'
import { useLoading } from '@/components/use-loading'
import { callAsOwner } from './calls'
import ListPager from './ListPager.vue'
import { useOwnerText } from './locales/owner'
import PlayerRow from './PlayerRow.vue'

const TYPING_PAUSE_MS = 200
const { t } = useOwnerText()
const typed = ref('')
const search = refDebounced(typed, TYPING_PAUSE_MS)
const offset = ref(0)
watch(search, () => (offset.value = 0))
const loading = useLoading(
  () =>
    callAsOwner(
      `players?${new URLSearchParams({ search: search.value, offset: String(offset.value) })}`,
      clubPlayersSchema,
    ),
  search,
  offset,
)
</script>

<template>
  <UiTextField
    v-model="typed"
    type="search"
    maxlength="50"
    class="mb-4 sm:max-w-sm"
    :label="t('players.search')"
    :placeholder="t('players.search')"
    is-label-hidden
  />
  <LoadedPart v-slot="{ answer: { players, hasMore } }" :loading="loading">
    <UiNotice v-if="players.length === 0" :icon="SearchX" :title="t('players.none')" :hint="t('players.noneHint')" />
    <ul v-else class="panel divide-y divide-line">
      <PlayerRow
        v-for="player in players"
        :key="player.playerId"
        :player="player"
        :name="distinctName(player, players)"
        @changed="loading.reload"
      />
    </ul>
    <ListPager v-model="offset" :has-more="hasMore" />
  </LoadedPart>
</template>
