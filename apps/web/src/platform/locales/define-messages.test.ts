import { describe, expect, it } from 'vitest'
import { defineMessages } from './define-messages'
import { locale } from './i18n'
import { particleAfter } from './particles'

const { t, parts, lookUp } = defineMessages('test', {
  en: { log: { drew: '{name} drew a card | {name} drew {count} cards', played: '{name} played {card}' } },
  ko: { log: { drew: '{name}이(가) {count}장 드로우', played: '{name}이(가) ‘{card}’을(를) 등장' } },
})()

describe('messages', () => {
  it('follows the chosen language and the count', () => {
    locale.value = 'en'
    expect(t('log.drew', { name: 'Mina', count: 1 })).toBe('Mina drew a card')
    expect(t('log.drew', { name: 'Mina', count: 0 })).toBe('Mina drew 0 cards')
    locale.value = 'ko'
    expect(t('log.drew', { name: '민준', count: 2 })).toBe('민준이 2장 드로우')
  })

  it('leaves what a user typed exactly as it is', () => {
    locale.value = 'ko'
    const name = '<b>{card}이(가) | @:x 나'
    expect(t('log.played', { name, card: '검' })).toBe(`${name}가 ‘검’을 등장`)
  })

  it('splits a sentence at its values', () => {
    locale.value = 'ko'
    expect(parts('log.played', { name: '수아', card: '방패' })).toEqual([
      { text: '수아', name: 'name' },
      { text: '가 ‘' },
      { text: '방패', name: 'card' },
      { text: '’를 등장' },
    ])
  })

  it('has nothing for an unknown key', () => {
    expect(lookUp('log')).toBeUndefined()
    expect(lookUp('constructor')).toBeUndefined()
  })
})

it.each([
  ['민준', '이(가)', '이'],
  ['수아', '을(를)', '를'],
  ['하늘', '으로(로)', '로'],
  ['하늘', '은(는)', '은'],
  ['덱', '으로(로)', '으로'],
  ['Tom', '이(가)', '이'],
  ['Mina', '과(와)', '와'],
  ['Jack', '이(가)', '이'],
  ['Alex', '이(가)', '가'],
  ['Paul', '으로(로)', '로'],
  ['AP', '을(를)', '를'],
  ['HTR-2-001', '을(를)', '을'],
  ['Player 2', '이(가)', '가'],
  ['30', '으로(로)', '으로'],
  ['민준!! 🎴', '이(가)', '이'],
  ['🎴', '이(가)', '가'],
])('%s takes %s as %s', (word, particle, form) => {
  expect(particleAfter(word, particle)).toBe(form)
})
