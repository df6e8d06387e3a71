/** A share, such as "42%". Rounding never says that nobody did what somebody did, or that everybody did. */
export function percent(count: number, total: number): string {
  const rounded = total > 0 ? Math.round((100 * count) / total) : 0;
  if (rounded === 0 && count > 0) return '<1%';
  return rounded === 100 && count < total ? '>99%' : `${rounded}%`;
}
