import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|u?tun|tap|ppp|ipsec|wg|zt|tailscale)|vmware|virtualbox|vpn/i;
const WIRELESS = /^(wl|wi-?fi|en0$)/i;
const SELF_ASSIGNED = /^169\.254\./;

/** This machine's addresses, with the one that phones are likeliest to reach first. */
export function rankAddresses(interfaces = networkInterfaces()): string[] {
  const doubt = (name: string, address: string): number =>
    SELF_ASSIGNED.test(address) ? 3 : VIRTUAL.test(name) ? 2 : WIRELESS.test(name) ? 0 : 1;
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, doubt: doubt(name, address) })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

export function parseOrigin(text: string, option: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Error(
    `${option} must be a web address with no path, and "${text}" is not.\nWrite it like https://lectures.example.edu`,
  );
}

export const isLoopback = (host: string): boolean => /^(?:localhost|127\.[\d.]+|::1)$/.test(host);

export interface Origins {
  /** For tools on this machine. */
  local: string;
  /** For the lecturer's own browser. */
  presenter: string;
  /** For phones, likeliest first. Empty when only this machine can connect. */
  phones: string[];
}

export function originsOf(port: number, host?: string, publicUrl?: string): Origins {
  const at = (name: string): string => new URL(`http://${isIPv6(name) ? `[${name}]` : name}:${port}`).origin;
  const everywhere = host === undefined || host === '0.0.0.0' || host === '::';
  const reachable = everywhere ? rankAddresses() : isLoopback(host) ? [] : [host];
  return {
    local: at(everywhere ? '127.0.0.1' : host),
    // On localhost the key never crosses the Wi-Fi.
    presenter: publicUrl ?? at(everywhere ? 'localhost' : host),
    phones: [...(publicUrl ? [publicUrl] : []), ...reachable.map(at)],
  };
}
