/** A build makes this module from the course. */
declare module 'lectern:course' {
  type Course = import('../src/room/manifest.ts').CourseModule;
  export const manifest: Course['manifest'];
  export const activities: Course['activities'];
  export const services: Course['services'];
}

/** The build command in partykit.json makes this one. */
declare module 'lectern:variables' {
  const variables: import('../src/room/api/types.ts').Variables;
  export default variables;
}
