import './extras.css';
import { loadRemote } from '../../page/remote-images.ts';
import { changeReview, isBookmarked, keepReview, toggleBookmark } from './kept-reviews.ts';
import { PeopleTab } from './PeopleTab.tsx';
import { LastReview, ReviewTab } from './Review.tsx';

const extras = {
  isBookmarked,
  keepReview,
  toggleBookmark,
  changeReview,
  loadRemote,
  LastReview,
  PeopleTab,
  ReviewTab,
};

export type Extras = typeof extras;
export default extras;
