/** The menu that every page of the site has. */
import { byNumber } from '../../lecture/course-files.ts';
import type { Course, Lecture } from '../../lecture/model.ts';
import { pathOf, titleFromName } from '../../lecture/names.ts';
import { ALL_LECTURES, HOME, PRACTICE } from '../../lecture/settings/nav.ts';
import type { MenuItem } from '../views/menu.ts';

interface Node {
  /** What `nav` calls it, if it can be named there. */
  id?: string;
  title: string;
  href?: string;
  week?: number;
  children: Node[];
}

const parentOf = (id: string): string => id.slice(0, Math.max(0, id.lastIndexOf('/')));

/** Pages under their folders, by title, with each folder after the single pages beside it. */
function pageTree(pages: Lecture[], base: string): Node[] {
  const nodes = new Map<string, Node>([['', { id: '', title: '', children: [] }]]);
  function nodeFor(id: string): Node {
    const known = nodes.get(id);
    if (known) return known;
    const node = { id, title: titleFromName(id.split('/').at(-1) ?? ''), children: [] };
    nodes.set(id, node);
    nodeFor(parentOf(id)).children.push(node);
    return node;
  }
  for (const { id, title } of pages) if (id) Object.assign(nodeFor(id), { title, href: base + pathOf(id) });
  for (const { id, children } of nodes.values()) {
    // Within a folder, a lab keeps its place among the labs when it gains a page of solutions.
    const isFolder = (node: Node): number => Number(node.children.length > 0 && !(id && node.href));
    children.sort((a, b) => isFolder(a) - isFolder(b) || byNumber(a.title, b.title));
  }
  return nodeFor('').children;
}

/** Takes the node with this id out of a tree. */
function take(nodes: Node[], id: string): Node | undefined {
  const index = nodes.findIndex((node) => node.id === id);
  if (index >= 0) return nodes.splice(index, 1)[0];
  return nodes
    .values()
    .map(({ children }) => take(children, id))
    .find(Boolean);
}

function itemsOf(nodes: Node[]): MenuItem[] {
  return nodes.flatMap(({ title, href, week, children }): MenuItem[] => {
    const within = itemsOf(children);
    if (within.length === 0) return href ? [{ title, href, week }] : [];
    return [{ title, href, children: within }];
  });
}

function find(nodes: Node[], id: string): Node | undefined {
  return (
    nodes.find((node) => node.id === id) ??
    nodes
      .values()
      .map(({ children }) => find(children, id))
      .find(Boolean)
  );
}

const link = (title: string, href: string, id?: string): Node => ({ id, title, href, children: [] });

/** The single pages, then the lectures and the practice page, then each folder. */
function defaultTree({ pages, lectures }: Course, base: string, practice?: string): Node[] {
  const tree = pageTree(pages, base);
  const children = lectures.map(({ id, title, week }) => ({ ...link(title, base + pathOf(id), id), week }));
  const added = [
    { id: ALL_LECTURES, title: 'Lectures', children },
    ...(practice ? [link('Practice', practice, PRACTICE)] : []),
  ];
  const firstFolder = tree.findIndex((node) => node.children.length > 0);
  return tree.toSpliced(firstFolder < 0 ? tree.length : firstFolder, 0, ...added);
}

/** `home` and `practice` are the addresses of those pages. What `nav` leaves out follows what it names. */
export function menuOf(course: Course, base: string, home: string, practice?: string): MenuItem[] {
  const named = new Set(course.nav.flatMap((entry) => ('id' in entry ? entry.id : [])));
  // In a site with an index of its own, the course's home page is its schedule.
  const homes = [link('Home', base, HOME), ...(home === base ? [] : [link('Schedule', home)])];
  const tree = defaultTree(course, base, practice);
  const [menu, rest]: [Node[], Node[]] = named.has(HOME) ? [[], [...homes, ...tree]] : [homes, tree];

  const placed = new Set<Node>();
  for (const entry of course.nav) {
    if ('href' in entry) {
      menu.push(link(entry.title, entry.href.startsWith('/') ? base + entry.href.slice(1) : entry.href));
      continue;
    }
    // A page whose folder is named too stays in that folder, where it goes after those named before it.
    const isInNamedFolder = entry.id.includes('/') && named.has(parentOf(entry.id));
    const folder = isInNamedFolder ? find([...menu, ...rest], parentOf(entry.id)) : undefined;
    const node = take(rest, entry.id) ?? take(menu, entry.id);
    if (!node) continue;
    node.title = entry.title ?? node.title;
    if (folder)
      folder.children.splice(folder.children.findLastIndex((each) => placed.has(each)) + 1, 0, node);
    else menu.push(node);
    placed.add(node);
  }
  return itemsOf([...menu, ...rest]);
}
