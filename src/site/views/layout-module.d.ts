/** Lectern's Vite plugin makes this module, for `Layout.astro`. */
declare module 'lectern:layout' {
  const shell: import('./props.ts').Shell;
  export default shell;
}
