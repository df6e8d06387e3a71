import './extras.css';
import { loadRemote } from '../../page/remote-images.ts';
import { isBookmarked, keepReview, toggleBookmark } from './kept-reviews.ts';
import { PeopleTab } from './PeopleTab.tsx';
import { LastReview, ReviewTab } from './Review.tsx';
import { signOut } from './sign-out.ts';

const extras = {
  isBookmarked,
  keepReview,
  toggleBookmark,
  signOut,
  loadRemote,
  LastReview,
  PeopleTab,
  ReviewTab,
};

export type Extras = typeof extras;
export default extras;
