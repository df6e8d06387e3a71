export const MOST_OPTIONS = 12;
export const LONGEST_OPTION = 300;
