/** Where the search index is, under the site's base. A site may have a `pagefind/` of its own, as Starlight does. */
export const SEARCH_FOLDER = 'pagefind-lectern';
