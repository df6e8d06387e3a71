import { join } from 'node:path';
import { styleText } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { PACKAGE_ROOT } from '../package-root.ts';
import type { HostedClass } from '../server/host.ts';
import { describeLinks } from '../server/links.ts';

/** The blocks are the code's light parts, so the colours are set: on a light terminal it would be a negative. */
function qrCode(url: string): string {
  const rows = renderUnicodeCompact(url, { border: 2 }).split('\n');
  return rows.map((row) => `  ${styleText(['whiteBright', 'bgBlack'], row)}`).join('\n');
}

function describeReach({ origins: { phones } }: HostedClass): string {
  if (phones.length === 0)
    return 'Only this machine can connect. For phones, run "lectern start" on a network, without --host.';
  if (phones.length === 1)
    return `Phones must be able to reach that address. If none joins, see ${join(PACKAGE_ROOT, 'docs/hosting.md')}`;
  return `If phones cannot reach that address, pick another in the console: ${phones.slice(1).join(', ')}`;
}

export function announce(hosted: HostedClass, rehearsal = false): void {
  const { open, links } = hosted;
  const title = `${styleText('bold', open.title)} is ${rehearsal ? 'in rehearsal' : 'live'}`;
  const ending = rehearsal ? 'Nothing from a rehearsal is kept.' : 'The class resumes when you start again.';
  const parts = [
    `  ${title}, with the join code ${styleText('bold', open.code)}.`,
    describeLinks(links),
    qrCode(links.join),
    `  ${describeReach(hosted)}\n  Ctrl-C stops the server. ${ending}`,
  ];
  console.log(`\n${parts.join('\n\n')}\n`);
}

export function announceNewAddress(origin: string, joinLink?: string): void {
  console.error(`This machine is now at ${origin}${joinLink ? `, and students join at ${joinLink}` : ''}`);
}
