export { Bash, getCommandNames, InMemoryFs, MountableFs } from 'just-bash';
