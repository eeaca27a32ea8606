# shellcheck shell=bash
# Shared by the tests that are shell scripts. They work in a scratch folder, with a command's output in out and err.

passed=0

# Long counts save themselves there. No folder can be made below this one, so they only warn.
export XDG_STATE_HOME=/dev/null

# check WHAT COMMAND...: ends the script at the first command that fails.
check() {
  if ! "${@:2}"; then
    tail -n 40 out err >&2 || true
    echo "FAILED: $1"
    echo "$passed passed, 1 failed"
    exit 1
  fi
  echo "ok: $1"
  passed=$((passed + 1))
}

# prints TEXT COMMAND...: whether the command succeeds and its standard output holds the text.
prints() {
  "${@:2}" >out 2>err && grep -q -F -e "$1" out
}

conclude() {
  echo "$passed passed, 0 failed"
}
