/** Socket.IO as its tutorial has it: each vote is counted in memory and broadcast. Nothing is stored. */
import type { EventEmitter } from 'node:events';
import { createServer, type Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import type { ClientMessage } from '../../../src/room/protocol/messages.ts';
import { Ballot } from './ballot.ts';

// It is installed in the folder that this runs in.
const attach = createRequire(resolve('package.json'))('socket.io') as (server: Server) => EventEmitter;
const server = createServer();
const io = attach(server);
const ballot = new Ballot();

io.on('connection', (socket: EventEmitter) => {
  socket.on('message', (message: ClientMessage) => {
    if (message.type === 'hello') socket.emit('message', ballot.welcome());
    if (message.type !== 'act') return;
    ballot.cast(message);
    socket.emit('message', [{ type: 'ack', id: message.id }]);
    io.emit('message', [ballot.view()]);
  });
});

server.listen(0, '127.0.0.1', () => console.log((server.address() as AddressInfo).port));
