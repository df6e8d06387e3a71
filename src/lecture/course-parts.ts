/** The folders and files of a course that Lectern reads without being told to. */
export const COURSE_PARTS = ['slides', 'pages', 'demos', 'public', 'course.yaml', 'course.yml'];
