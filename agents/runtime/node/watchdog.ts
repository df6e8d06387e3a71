/**
 * A shell script that runs the command in "$1" with a watchdog beside it. The watchdog waits for Lectern to
 * close descriptor 3, and then ends the command and all that it started. The system closes that descriptor
 * when Lectern dies, so this works even after `kill -9`, when no code of ours can run.
 *
 * Start it in a process group of its own. `$$` is then the id of both the command and that group.
 */
export const WITH_WATCHDOG = `
# Coding agents give each command a process group of its own, which a signal to ours would miss.
other_groups() {
  ps -A -o pid= -o ppid= -o pgid= | awk -v ours=$$ '
    { parent[$1] = $2; group[$1] = $3 }
    END {
      for (pid in parent) {
        if (group[pid] == ours) continue
        for (ancestor = parent[pid]; ancestor > 1 && ancestor in parent; ancestor = parent[ancestor])
          if (group[ancestor] == ours) print "-" group[pid]
      }
    }'
}

watchdog() {
  trap '' TERM
  read -r _ <&3
  others=$(other_groups)
  # To kill, a negative number is a group, and 0 is our own.
  kill -s TERM -- $others 0
  # The command has two seconds to end in good order.
  tenths=0
  while [ $tenths -lt 20 ] && kill -s 0 $$; do
    sleep 0.1
    tenths=$((tenths + 1))
  done
  kill -s KILL -- $others 0
}

(exec >/dev/null 2>&1; watchdog) &
exec sh -c "$1" 3<&-
`;
