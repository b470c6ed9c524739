import './platform/zod-without-eval'
import './styles/main.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { watchForFaults } from './components/faults'
import { router } from './router'

const app = createApp(App)
watchForFaults(app, router)
app.use(createPinia()).use(router).mount('#app')
