import { MANIFEST_NAME } from '../room/manifest.ts';

/** What the server's bundle needs from its host, whether that is workerd here or Cloudflare. */
export const DURABLE_OBJECTS = ['Room', 'Directory', 'Service'];
export const COMPATIBILITY_DATE = '2026-12-01';

export const BUNDLE_FILE = 'server.js';
/** The bundle that workerd is given, which may turn out not to start. */
export const CANDIDATE_FILE = 'workerd.js';
export const ROOMS_FOLDER = 'rooms';

/** A bundle's first line is its manifest, except in format 1. */
export const isFormat1 = (bundle: string): boolean => !bundle.startsWith(`const ${MANIFEST_NAME}`);

/** A bundle without its manifest, which an edit to a lecture's text leaves the same. */
export const codeOf = (bundle: string): string => bundle.slice(bundle.indexOf('\n'));

/** Paths are relative to the data folder. Variables come from the environment, so the key is not in here. */
export function workerdConfig(variables: string[]): string {
  const bindings = [
    ...DURABLE_OBJECTS.map((name) => `(name = "${name}", durableObjectNamespace = "${name}")`),
    ...variables.map((name) => `(name = "${name}", fromEnvironment = "${name}")`),
  ];
  // Stored classes are found by `uniqueKey`: changing it would lose them.
  const namespaces = DURABLE_OBJECTS.map(
    (name) => `(className = "${name}", uniqueKey = "${name}", enableSql = true)`,
  );
  return `using Workerd = import "/workerd/workerd.capnp";

const config :Workerd.Config = (
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "lectern")],
  services = [
    (name = "lectern", worker = (
      modules = [(name = "${BUNDLE_FILE}", esModule = embed "${CANDIDATE_FILE}")],
      compatibilityDate = "${COMPATIBILITY_DATE}",
      bindings = [${bindings.join(', ')}],
      durableObjectNamespaces = [${namespaces.join(', ')}],
      durableObjectStorage = (localDisk = "rooms"),
      globalOutbound = "nowhere",
    )),
    (name = "rooms", disk = (path = "${ROOMS_FOLDER}", writable = true)),
    (name = "nowhere", network = (allow = [])),
  ],
);
`;
}
