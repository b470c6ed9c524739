<script setup lang="ts">
import { CircleCheck, Database, DatabaseBackup, Download, HardDrive, Server } from '@lucide/vue'
import { healthReportSchema } from '@playuniare/core/protocol'
import { clamp } from 'es-toolkit'
import { ref } from 'vue'
import LoadedPart from '@/components/LoadedPart.vue'
import UiButton from '@/components/UiButton.vue'
import { useLoading } from '@/components/use-loading'
import { formatAgo } from '@/platform/locales/format'
import { locale } from '@/platform/locales/i18n'
import BackupDialog from './BackupDialog.vue'
import { callAsOwner } from './calls'
import HealthCard from './HealthCard.vue'
import { useOwnerText } from './locales/owner'

const UNITS = ['kilobyte', 'megabyte', 'gigabyte', 'terabyte']
const { t } = useOwnerText()
const loading = useLoading(() => callAsOwner('health', healthReportSchema))
const isBackingUp = ref(false)

function formatBytes(bytes: number): string {
  const step = clamp(Math.floor(Math.log10(bytes) / 3), 1, UNITS.length)
  const options = { style: 'unit', unit: UNITS[step - 1], maximumSignificantDigits: 3 } as const
  return new Intl.NumberFormat(locale.value, options).format(bytes / 1000 ** step)
}
</script>

<template>
  <LoadedPart
    v-slot="{ answer: { version, startedAt, engine, databaseBytes, disk, backups, problems } }"
    :loading="loading"
  >
    <div class="grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-4">
      <HealthCard
        :icon="Server"
        :label="t('health.server')"
        :value="t('health.version', { version })"
        :hint="t('health.started', { time: formatAgo(startedAt) })"
      />
      <HealthCard
        :icon="Database"
        :label="t('health.database')"
        :value="formatBytes(databaseBytes)"
        :hint="t(`health.${engine}`)"
      />
      <HealthCard
        :icon="DatabaseBackup"
        :label="t('health.lastBackup')"
        :value="!backups ? t('health.unknown') : backups.lastAt ? formatAgo(backups.lastAt) : t('health.noBackup')"
        :hint="t(`health.daily.${backups?.daily ?? 'postgres'}`)"
        :is-worrying="backups?.daily !== 'on'"
      >
        <UiButton v-if="backups" class="mt-3" :icon="Download" @click="isBackingUp = true">{{
          t('backup.title')
        }}</UiButton>
      </HealthCard>
      <HealthCard
        :icon="HardDrive"
        :label="t('health.disk')"
        :value="
          disk
            ? t('health.free', { free: formatBytes(disk.freeBytes), total: formatBytes(disk.totalBytes) })
            : t('health.unknown')
        "
        :hint="t(!disk ? 'health.diskElsewhere' : disk.isLow ? 'health.diskLow' : 'health.diskFine')"
        :is-worrying="disk?.isLow"
      />
      <section class="panel col-span-full p-4 sm:p-5">
        <h2 class="text-lg font-bold">{{ t('health.problems') }}</h2>
        <p v-if="engine === 'postgres'" class="text-xs text-ink-muted">{{ t('health.oneNode') }}</p>
        <p v-if="problems.length === 0" class="mt-1 flex items-center gap-2 text-sm text-ink-muted">
          <CircleCheck class="size-5 shrink-0 text-success" aria-hidden="true" />{{ t('health.noProblems') }}
        </p>
        <ul v-else class="divide-y divide-line text-sm wrap-anywhere">
          <li v-for="{ message, cause, at, count } in problems" :key="message + cause" class="py-2.5 last:pb-0">
            <p lang="en">{{ cause ? `${message}: ${cause}` : message }}</p>
            <p class="text-xs text-ink-muted">{{ t('health.times', { count, time: formatAgo(at) }) }}</p>
          </li>
        </ul>
      </section>
    </div>
  </LoadedPart>
  <BackupDialog v-if="isBackingUp" @tried="loading.reload" @closed="isBackingUp = false" />
</template>
