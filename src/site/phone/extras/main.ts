import './extras.css';
import { isBookmarked, keepReview, toggleBookmark } from './kept-reviews.ts';
import { PasscodeForm, Recorded } from './Passcode.tsx';
import { LastReview, ReviewTab } from './Review.tsx';

const extras = { isBookmarked, keepReview, toggleBookmark, PasscodeForm, Recorded, LastReview, ReviewTab };

export type Extras = typeof extras;
export default extras;
