import { csvParseRows } from 'd3-dsv'
import { expect, it } from 'vitest'
import { writeCsv } from './csv'

const readBack = (text: string) => csvParseRows(text.slice(1))

it('starts with the mark by which Excel knows UTF-8', () => {
  expect([...new TextEncoder().encode(writeCsv([['덱']]))]).toEqual([0xef, 0xbb, 0xbf, 0xeb, 0x8d, 0xb1, 0x0a])
})

it('keeps commas, quotes and line breaks in their cell, and numbers as numbers', () => {
  const names = ['이끼, "숲"', 'two\nlines', 'a=b', 'Re-Zero']
  expect(readBack(writeCsv([[...names, -3, undefined]]))).toEqual([[...names, '-3', '']])
})

it.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', ' =1', '=A1\n2'])('keeps %j from being a formula', (name) => {
  expect(readBack(writeCsv([[name]]))).toEqual([[`'${name}`]])
})

it('guards a formula after a semicolon too', () => {
  expect(readBack(writeCsv([['a;=1+1']]))).toEqual([["a;'=1+1"]])
})
