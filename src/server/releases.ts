/** For a site that changes only when it is made again. `how` is the way to do that, such as "Build". */
export function describeNextRelease(
  upcoming: { title: string; releaseAt?: number }[],
  timeZone: string,
  how: string,
): string | undefined {
  const [next] = upcoming;
  if (!next) return undefined;
  const titles = upcoming
    .filter(({ releaseAt }) => releaseAt === next.releaseAt)
    .map(({ title }) => `“${title}”`);
  const when = new Date(next.releaseAt ?? 0).toLocaleString('en-GB', {
    dateStyle: 'full',
    timeStyle: 'short',
    timeZone,
  });
  return `The next release is ${titles.join(', ')}, on ${when} (${timeZone}).\n  ${how} again after then, since this site does not change by itself.`;
}
