const lettersOf = (html: string): string => html.replace(/<[^>]*>|&[^;\s]+;|[^\p{L}\p{N}]/gu, '');

/** A passage is indexed with its heading, which a result shows anyway. Pagefind marks whole words, so a cut between two is safe. */
export function withoutHeading(excerpt: string, heading: string): string {
  const wanted = heading.replace(/[^\p{L}\p{N}]/gu, '');
  const words = excerpt.split(' ');
  const count = words.findIndex((_, index) => lettersOf(words.slice(0, index + 1).join('')) === wanted) + 1;
  return words.slice(count).join(' ');
}
