/** partyserver with its defaults: each vote is stored, then broadcast. Phones reach workerd directly. */
import { Server, type Connection } from 'partyserver';
import { PING, PONG, type ClientMessage } from '../../../src/room/protocol/messages.ts';
import { Ballot } from './ballot.ts';

export class Room extends Server {
  declare ctx: { storage: { put(key: string, value: unknown): Promise<void> } };
  readonly #ballot = new Ballot();

  override async onMessage(connection: Connection, text: string): Promise<void> {
    if (text === PING) return connection.send(PONG);
    const message = JSON.parse(text) as ClientMessage;
    if (message.type === 'hello') connection.send(JSON.stringify(this.#ballot.welcome()));
    if (message.type !== 'act') return;
    await this.ctx.storage.put(connection.id, this.#ballot.cast(message));
    connection.send(JSON.stringify([{ type: 'ack', id: message.id }]));
    this.broadcast(JSON.stringify([this.#ballot.view()]));
  }
}

// It runs under Lectern's own workerd settings, which name these two as well.
export { Room as Directory, Room as Service };

export default {
  fetch: (request: Request, env: { Room: { getByName(name: string): { fetch: typeof fetch } } }) =>
    env.Room.getByName('hall').fetch(request),
};
