import type { CallRoom } from '../src/room/api/rpc.ts';

type PostToRoom = (classId: string, init: { method: 'POST'; body: string }) => Promise<Response>;

/** Calls a class's room from another Durable Object of either host. `RoomHost.call` answers. */
export function roomRpc(post: PostToRoom): CallRoom {
  return async (classId, name, ...args) => {
    const response = await post(classId, { method: 'POST', body: JSON.stringify({ name, args }) });
    if (!response.ok) throw new Error(`The room of class ${classId} failed to answer "${name}".`);
    return response.json();
  };
}
