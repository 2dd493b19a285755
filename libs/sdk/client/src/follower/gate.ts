import { DATA_FOLDER } from '@open-pets/protocol/paths';

/**
 * Each hook's command line runs this in a subshell first, and starts Node only if it fails. It is kept
 * in a file so that it can change while the command lines stay as they are. A claim's line is the
 * follower's pid, its start time, the events that need Node, and the events to leave a note of.
 */
export const GATE_SCRIPT = `# Written by OpenPets. Succeeds when every session of the calling agent has a follower at work.
for claim in ~/${DATA_FOLDER}/followers/"$PPID"-*.claim; do
  read -r pid started node_hooks noted_hooks <"$claim" && kill -0 "$pid" || exit 1
  case ,$node_hooks, in ,all, | *,"$openpets_hook",*) exit 1 ;; esac
  if [ "$started" != - ]; then
    # The pid may be another program's by now, and the follower may be frozen.
    read -r stat <"/proc/$pid/stat" || exit 1
    case $stat in *") "[RSD]" "*" $started "*) ;; *) exit 1 ;; esac
  fi
  case ,$noted_hooks, in
    *,"$openpets_hook",*) echo "{\\"hook\\":\\"$openpets_hook\\"}" >>"\${claim%.claim}.notes" || exit 1 ;;
  esac
done
# An agent may count it as a failure when its input is not read. Bash can read a short one without
# starting a program, and its status is 1 when it has reached the end.
if [ -n "\${BASH_VERSION-}" ]; then read -r -N 16384 input || [ $? != 1 ] || exit 0; fi
exec cat
`;
