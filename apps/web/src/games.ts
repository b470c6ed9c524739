import type { RouteRecordRaw } from 'vue-router'

/** Pages that belong to one game. */
export const gameRoutes: RouteRecordRaw[] = []
