import type { OwnPosts, ShownPost } from './posts.ts';

/** What simulated students post. They suit any lecture, and a few are there to try the layout. */
export const REHEARSED_POSTS = [
  'Could you go back one slide?',
  'Will this be in the assignment?',
  'Hello from the back row 👋',
  'Is there a smaller example of this?',
  'What happens when it fails halfway?',
  'That diagram helped, thanks',
  'How would you test it?',
  'Are the slides online afterwards?',
  'A little louder, please',
  'When would you not do it this way?',
  'مرحبا بالجميع، هل يمكن إعادة الشرح؟',
  '这个例子很清楚，谢谢',
  'How does this compare with last week?',
  'Can we see it running?',
  'Which reading should we start with?',
  '🎉🎉🎉 it works on my phone',
  'Does it still hold with a thousand users?',
  'I tried this at home and got a different result. The first run was fine, but the second took twice as long and I could not work out why. Is that expected?',
  'What does that acronym stand for?',
  'Is there a break soon?',
  'Who pays for all this in practice?',
  'Please leave the code up a bit longer',
  'Is this what large sites really do?',
  'What is the commonest mistake here?',
];

/** A simulated student posts a line seldom, as most of a real hall never does, and upvotes more often. */
export function rehearsePosting(
  lines: readonly string[],
  posts: readonly ShownPost[],
  { own, random }: { own: OwnPosts | undefined; random: () => number },
): { action: string; input: unknown } | undefined {
  if (random() < (posts.length < 3 ? 0.03 : 0.004)) {
    const fresh = lines.filter((line) => !posts.some(({ text }) => text === line));
    const text = fresh[Math.floor(random() * fresh.length)];
    if (text) return { action: 'post', input: { text } };
  }
  const liked = posts[Math.floor(random() ** 2 * posts.length)];
  if (!liked || own?.upvoted.includes(liked.id) || random() > 0.1) return undefined;
  return { action: 'upvote', input: { id: liked.id, on: true } };
}
