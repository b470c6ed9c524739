import { pathToFileURL } from 'node:url'
import Libsql from 'libsql'
import { z } from 'zod'
import { messageOf, OperatorError } from '../../platform/operator-error'

export const readOnly = (file: string): string => `${pathToFileURL(file).href}?mode=ro`

function readColumn(connection: Libsql.Database, query: string): unknown[] {
  return connection.prepare(query).pluck().all()
}

/** Checks a database file without writing to it, and returns its schema version: 0 if it is empty. */
export function inspectDatabase(file: string, shownName = file): number {
  let connection: Libsql.Database | undefined
  try {
    connection = new Libsql(readOnly(file))
    const [verdict] = readColumn(connection, 'pragma quick_check(1)')
    if (verdict !== 'ok') throw new Error(String(verdict).replace(/\s+/g, ' '))
    const tables = readColumn(connection, `select name from sqlite_master where type = 'table'`)
    if (tables.length === 0) return 0
    if (!tables.includes('migrations')) throw new Error('it belongs to another program')
    return z.int().parse(readColumn(connection, 'select coalesce(max(version), 0) from migrations')[0])
  } catch (error) {
    throw new OperatorError(
      `${shownName} is damaged or is not a Play Uniare database (${messageOf(error)}). It was left untouched.`,
    )
  } finally {
    connection?.close()
  }
}
