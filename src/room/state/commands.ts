import type { Sender } from './actions.ts';
import type { Failure } from '../api/types.ts';
import type { Command } from '../protocol/payloads.ts';
import { failure, FORBIDDEN, NO_ACTIVITY, NO_SLIDE, ROUND_OVER } from '../protocol/failures.ts';
import { lookUp } from '../host.ts';
import { ASSISTANT_COMMANDS } from './assistant.ts';
import type { ClassState } from './class-state.ts';
import { putOut } from './exclusion.ts';
import { hideLatest, moderateItem, moderateName, mute, muteAuthor, rename } from './moderation.ts';
import { visible } from './names.ts';
import type { ActivityInstance } from './activity-instance.ts';

type StudentCommand = Extract<Command, { name: 'rename' | 'lost' }>;
type PresenterCommand = Exclude<Command, StudentCommand>;

/** Carries out a command, or changes nothing and says why. */
export function runCommand(
  classState: ClassState,
  sender: Sender,
  command: Command,
  now: number,
): Failure | undefined {
  if (command.name !== 'rename' && command.name !== 'lost') {
    const mayAssist = sender.role === 'assistant' && ASSISTANT_COMMANDS.includes(command.name);
    return sender.role === 'presenter' || mayAssist
      ? runPresenterCommand(classState, command, now)
      : FORBIDDEN;
  }
  const student = classState.students.byId.get(sender.id);
  if (!student) return FORBIDDEN;
  if (command.name === 'rename') return rename(classState, student, command.to, now);
  if (!classState.position.seen.has(command.slide)) return NO_SLIDE;
  const nameless = classState.students.byId.get(sender.alias ?? '') ?? student;
  classState.students.setLost(nameless, command.slide, command.lost);
  classState.changes.reviews.add(nameless.id);
  return undefined;
}

function runPresenterCommand(
  classState: ClassState,
  command: PresenterCommand,
  now: number,
): Failure | undefined {
  const { position, changes } = classState;
  const withInstance = (
    id: string,
    use: (instance: ActivityInstance) => Failure | undefined,
  ): Failure | undefined => {
    const instance = classState.instances.get(id);
    return instance ? use(instance) : NO_ACTIVITY;
  };
  switch (command.name) {
    case 'goto': {
      const index = classState.lecture.slides.findIndex(({ id }) => id === command.slide);
      if (index < 0) return NO_SLIDE;
      position.goTo(index, command.step, now);
      break;
    }
    case 'blackout':
      position.setBlackout(command.on);
      break;
    case 'reset':
      return withInstance(command.activity, (instance) => {
        // Two consoles that reset the same round at once start one new round, not two.
        if (command.round !== instance.current.round) return ROUND_OVER;
        instance.reset();
        position.show(instance, now);
        return undefined;
      });
    case 'moderate':
      if (command.activity === undefined) return moderateName(classState, command);
      return withInstance(command.activity, (instance) => moderateItem(classState, instance, command));
    case 'hideLatest':
      return withInstance(command.activity, (instance) => hideLatest(classState, instance));
    case 'mute':
      return mute(classState, command.person, command.on);
    case 'putOut':
      return putOut(classState, command.person, command.on, now);
    case 'muteAuthor':
      return withInstance(command.activity, (instance) => muteAuthor(classState, instance, command.id));
    case 'approveFirst':
      classState.update({ approveFirst: command.on });
      changes.mark('desk');
      break;
    case 'lock':
      classState.update({ locked: command.on });
      changes.mark('class');
      break;
    case 'rosterOnly':
      if (classState.roster.size === 0) {
        return failure('invalid', 'The course has no class list. Read one with "lectern roster".');
      }
      classState.update({ rosterOnly: command.on });
      changes.mark('class');
      break;
    case 'pickOrigin':
      if (!classState.host.origins?.includes(command.origin)) {
        return failure('invalid', 'That is not one of this server’s addresses.');
      }
      classState.update({ origin: command.origin });
      changes.mark('class');
      break;
    case 'launch':
      return launch(classState, command, now);
    case 'popup':
      if (!classState.popups.has(command.id)) return NO_ACTIVITY;
      position.showPopup(command.id, command.step, now);
      break;
    case 'dismiss':
      position.dismissPopup();
  }
  return undefined;
}

function launch(
  classState: ClassState,
  { kind, title, settings }: Extract<Command, { name: 'launch' }>,
  now: number,
): Failure | undefined {
  const rules = lookUp(classState.host.activities, kind);
  if (!rules) return failure('unknown', 'The course has no such kind of activity.');
  if (!visible(title).trim()) return failure('invalid', 'Write the question first.');
  const parsed = rules.settings.safeParse(settings);
  if (!parsed.success) {
    const where = parsed.error.issues[0]?.path.join('.');
    return failure('invalid', `The activity cannot start with those settings. Check “${where}”.`);
  }
  classState.position.showPopup(classState.addPopup({ kind, title, settings: parsed.data }).id, 0, now);
  return undefined;
}
