// The floor: Socket.IO passing each message on and acknowledging it, with no state, no check and no storage.
import { createServer } from 'node:http'
import { Server } from 'socket.io'

const httpServer = createServer()
new Server(httpServer).on('connection', (socket) => {
  const room = String(socket.handshake.query.room)
  void socket.join(room)
  socket.on('acted', (action: unknown, acknowledge: (answer: unknown) => void) => {
    acknowledge({ ok: true })
    socket.to(room).emit('acted', action)
  })
})
httpServer.listen(Number(process.env.PORT), '127.0.0.1')
