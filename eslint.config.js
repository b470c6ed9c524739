import javascript from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

const tests = ['**/*.test.ts', '**/testing/**', '**/e2e/**', '**/web/bench/**']

export default defineConfig(
  globalIgnores(['**/dist', '**/coverage', '**/test-results', 'data']),
  javascript.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['apps/web/public/*.js'],
    languageOptions: { ecmaVersion: 2017, sourceType: 'script', globals: globals.browser },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { caughtErrors: 'none' }] },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser }, globals: globals.browser },
    rules: {
      // vue-tsc checks names, and an optional prop's default is undefined.
      'no-undef': 'off',
      'vue/require-default-prop': 'off',
      'vue/block-lang': ['error', { script: { lang: 'ts' } }],
      'vue/no-bare-strings-in-template': 'error',
      'vue/no-v-html': 'error',
      'vue/custom-event-name-casing': ['error', 'kebab-case'],
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'CallExpression[callee.name="defineEmits"] TSTypeLiteral > TSPropertySignature > .key:not([name=/(ed|left)$/], [value=/(ed|chosen|taken|signed-out)$/])',
          message: 'Name an event for what has happened, such as card-picked.',
        },
      ],
    },
  },
  {
    files: ['**/src/**/*.{ts,vue}'],
    ignores: tests,
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', { max: 300, skipBlankLines: true, skipComments: true }],
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['packages/core/src/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a Random.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
)
