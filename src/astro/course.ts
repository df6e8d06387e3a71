/** The course in an Astro site. */
export interface CourseInSite {
  dir: string;
  data: string;
  /** Starts and ends with a slash. */
  base: string;
  pdf?: boolean;
}
