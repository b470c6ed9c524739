import { Server } from 'boardgame.io/server'
import { tableGame } from './game'

const { app, db } = Server({ games: [tableGame(process.env.AT_BEST === 'true')], origins: false })
// `run` would listen on every interface. Players join by match id, so the lobby's routes are not needed.
await db.connect()
app.listen(Number(process.env.PORT), '127.0.0.1')
