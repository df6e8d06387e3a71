/** The locale in which a course's dates are written. Plain `en` would put the month first. */
export const localeOf = (language: string): string => (language === 'en' ? 'en-GB' : language);
