/** The oldest browsers that pages are built for, as esbuild and Vite name them. Firefox got `:has()` last. */
export const BROWSERS = ['ios16.4', 'safari16.4', 'chrome111', 'firefox121'];
