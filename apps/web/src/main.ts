import './platform/zod-without-eval'
import './styles/main.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { watchForFaults } from './components/faults'
import { holdFontOnSlowLine } from './platform/font'
import { router } from './router'

// In a browser that cannot run the app, `public/check-browser.js` has put an explanation in this element's place.
const root = document.querySelector('#app')
if (root) {
  holdFontOnSlowLine()
  const app = createApp(App)
  watchForFaults(app, router)
  app.use(createPinia()).use(router).mount(root)
}
