/** A link in the site's menu, or a group of them. A group has an address only if its folder has an index. */
export interface MenuItem {
  title: string;
  href?: string;
  week?: number;
  children?: MenuItem[];
}

/** The groups that lead to the page at `href`, and then its own item. It is empty if the menu has no such page. */
export function trailTo(items: MenuItem[], href: string): MenuItem[] {
  for (const item of items) {
    if (item.href === href) return [item];
    const below = trailTo(item.children ?? [], href);
    if (below.length > 0) return [item, ...below];
  }
  return [];
}

function linksIn(items: MenuItem[]): MenuItem[] {
  return items.flatMap((item) => [
    ...(item.href?.startsWith('/') ? [item] : []),
    ...linksIn(item.children ?? []),
  ]);
}

/** The pages before and after this one in the menu. */
export function neighboursOf(items: MenuItem[], href: string): { previous?: MenuItem; next?: MenuItem } {
  const links = linksIn(items);
  const index = links.findIndex((link) => link.href === href);
  return index < 0 ? {} : { previous: links[index - 1], next: links[index + 1] };
}
