import { activities, manifest } from 'lectern:course';
import type { Variables } from '../src/room/api/types.ts';
import type { CallRoom } from '../src/room/api/rpc.ts';
import { Directory } from '../src/room/api/directory.ts';
import { respondSafely } from '../src/room/api/http.ts';
import { SigningKeys } from '../src/room/api/keys.ts';
import { createRoutes } from '../src/room/api/routes.ts';
import { durableStore, type Storage } from './storage.ts';

type Routes = (request: Request) => Promise<Response>;

/** Runs the directory in a Durable Object of either host. */
export function hostDirectory(variables: Variables, storage: Storage, callRoom: CallRoom): Routes {
  async function load(): Promise<Routes> {
    const store = durableStore(storage);
    const keys = new SigningKeys(variables.PRESENTER_KEY);
    const rehearsal = Boolean(variables.REHEARSAL);
    return createRoutes(
      new Directory({ manifest, activities, keys, store, callRoom, rehearsal }, await store.read()),
    );
  }
  let routes: Promise<Routes> | undefined;
  return (request) =>
    respondSafely(async () => {
      routes ??= load().catch((error: unknown) => {
        routes = undefined;
        throw error;
      });
      return (await routes)(request);
    });
}
