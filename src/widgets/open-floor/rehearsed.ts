/** What simulated students propose. */
export const REHEARSED_PROPOSALS = [
  'Emoji reactions on each post',
  'Show who is typing',
  'Replies, in threads',
  'Search through old messages',
  'A dark mode that follows the sunset',
  'Pin one message to the top',
  'Let posts fade away after a minute',
  'Translate everything into my language',
  'Undo, for five seconds',
  'A summary of what I missed',
  'Make it work with no connection',
  'Confetti at a hundred upvotes 🎉',
  'Read new posts aloud',
  'Group similar questions together',
  'A shared sketch pad',
  'Replay the whole hour in ten seconds',
];
