import './abort-signal-any.ts';

export { Bash, getCommandNames, InMemoryFs, MountableFs } from 'just-bash';
