import { expect, it } from 'vitest'
import { content } from '../content/content'
import { ruleOf } from '../scaling'
import { arena, attack, block, testCard } from '../testing/arena'
import {
  ascensionText,
  cardKeywords,
  cardText,
  choiceText,
  giftText,
  intentText,
  jobText,
  potionText,
  relicText,
  ruleText,
} from './text'

const plain = (cardId) => ({ cardId, isUpgraded: false })
const numbersIn = (sentences) =>
  new Set(
    sentences
      .join(' ')
      .match(/\d+/g)
      ?.filter((number) => number !== '1'),
  )

it('words every entry in both languages, with the same numbers', () => {
  const writers = [
    ...[false, true].flatMap((isRaised) => [
      ...[...content.cards.keys()].map((cardId) => (language) => cardText({ cardId, isUpgraded: isRaised }, language)),
      ...[...content.jobs.keys()].map((jobId) => (language) => jobText({ jobId, isAdvanced: isRaised }, language)),
    ]),
    ...[...content.relics.keys()].map((id) => (language) => relicText(id, language)),
    ...[...content.potions.keys()].map((id) => (language) => potionText(id, language)),
    ...[...content.enemies.values()].flatMap(({ moves }) =>
      moves.map((move) => (language) => intentText(move, language)),
    ),
    ...[...content.enemies.values()].flatMap(({ rule }) => (rule ? [(language) => ruleText(rule, language)] : [])),
    ...[...content.gifts.keys()].map((id) => (language) => giftText(id, language)),
    ...[...content.stories.values()].flatMap(({ id, choices }) =>
      choices.map((_, choice) => (language) => choiceText({ storyId: id, choice }, language)),
    ),
    ...content.ascensions.map((_, index) => (language) => ascensionText(index + 1, language)),
  ]
  for (const write of writers) {
    expect(write('en').join(' ')).toMatch(/^[A-Z\d][^가-힣]+$/)
    expect(write('ko').join(' ')).toMatch(/^[^a-zA-WYZ]+$/)
    expect(write('en').join(' ')).not.toMatch(/undefined|NaN| {2}/)
    expect(numbersIn(write('ko'))).toEqual(numbersIn(write('en')))
  }
})

it('reads as a person would write it', () => {
  expect(cardText(plain('slip-away'), 'en')).toEqual(['Gain 7 Block.', 'Draw a card.', 'Discard a card.'])
  expect(relicText('grave-bell', 'en')).toEqual(['Whenever an enemy dies, gain 6 Block and draw a card.'])
  expect(relicText('grave-bell', 'ko')).toEqual(['적이 쓰러질 때마다 방어도를 6 얻고, 카드를 1장 뽑습니다.'])
  const { rule } = content.enemies.get('old-vintage')
  expect(ruleText(rule, 'en')).toEqual(['At the end of the 3rd turn, it deals 15 damage to every hero and dies.'])
  expect(ruleText(rule, 'ko')).toEqual(['3번째 턴이 끝날 때 모든 영웅에게 피해를 15 주고, 스스로 쓰러집니다.'])
  expect(cardText(plain('two-on-the-string'), 'en')).toEqual(['Attack for 6.', 'Loft: Attack for 6.'])
  expect(cardText(plain('whirling-iron'), 'ko')).toEqual(['모든 적을 6의 위력으로 X번 공격합니다.'])
  expect(cardText(plain('helping-hand'), 'en')).toEqual(['Give any hero 7 Block.', 'Let that hero draw a card.'])
  expect(choiceText({ storyId: 'soup-of-the-day', choice: 1 }, 'en')).toEqual([
    'Heal 22 HP.',
    '33%: Add the curse Debt to your deck.',
  ])
  expect(choiceText({ storyId: 'a-goblins-shell-game', choice: 0 }, 'en')).toEqual([
    'Pay 40 gold.',
    '50%: Gain 110 gold.',
    '50%: Nothing happens.',
  ])
})

it('shows a held card’s final numbers, and explains its words', () => {
  const { run } = arena({ hero: { strength: 2, dexterity: 1 }, enemies: [{ vulnerable: 1 }] })
  const card = plain(testCard([attack(8), block(8)]))
  expect(cardText(card, 'en', { view: run, seat: 0 })).toEqual(['Attack for 15.', 'Gain 9 Block.'])
  expect(cardKeywords(plain('honed-points'), 'en').map(({ name }) => name)).toEqual([
    'Strength',
    'Throwing Knife',
    'Power',
  ])
})

it('says that a slain thief gives the gold back', () => {
  const theft = { effects: [{ type: 'steal', amount: 8, target: 'chosen' }] }
  expect(intentText(theft, 'en')).toEqual(['Steals 8 gold (returned if it is slain).'])
  expect(intentText(theft, 'ko')).toEqual(['골드(처치하면 되찾음)를 8 빼앗습니다.'])
})

it('explains the status that a card counts its hits by', () => {
  expect(cardKeywords(plain('thousand-points'), 'en').map(({ name }) => name)).toContain('Vulnerable')
})

it('words the higher counts that a party gives an enemy’s rule', () => {
  const ruleAgainst = (size) => ruleOf(arena({ classIds: Array(size).fill('rogue') }).run, 'the-cellarer-roaring-drunk')
  expect([2, 3].map((size) => ruleText(ruleAgainst(size), 'en')[0])).toEqual([
    'Every 14th time an attack hits it, it gains 1 Stun.',
    'Every 21st time an attack hits it, it gains 1 Stun.',
  ])
})
