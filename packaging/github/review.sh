#!/usr/bin/env bash
# The review step of the GitHub Action. It finds the commit that the change started from, prints the annotations, writes
# the report and the job's summary, and exits as `mapkiln review` does.
#
#   GAME     The map or link
#   REPORT   The folder for the report
#   AGAINST  The revision to compare with. If it is empty, the next two decide.
#   BASE     The branch or commit that the change is to be added to
#   TIP      A pull request's last commit
set -euo pipefail

has_commit() { git cat-file -e "$1^{commit}" 2>/dev/null; }

# The commit of a revision. One that the checkout lacks is fetched, with these options.
commit_of() {
  local revision=$1
  shift
  if has_commit "$revision"; then
    git rev-parse --verify --end-of-options "$revision^{commit}"
  else
    git fetch --quiet --no-tags "$@" -- origin "${revision#origin/}" && git rev-parse 'FETCH_HEAD^{commit}'
  fi
}

starting_commit() {
  local is_shallow one_commit=() parents base
  is_shallow=$(git rev-parse --is-shallow-repository)
  if [ "$is_shallow" = true ]; then one_commit=(--depth=1); fi
  # From the commit itself, since git takes a shallow clone's oldest commit to have no parents.
  read -r -d '' -a parents < <(git cat-file commit HEAD | sed -n '/^$/q; s/^parent //p') || true

  if [ -n "${AGAINST:-}" ]; then
    commit_of "$AGAINST" "${one_commit[@]}"
  elif [ -n "${TIP:-}" ] && [ "${parents[1]:-}" = "$TIP" ]; then
    # GitHub's trial merge of a pull request. BASE may be older than the commit that it was merged into.
    commit_of "${parents[0]}" "${one_commit[@]}"
  else
    if [ "$is_shallow" = true ]; then git fetch --quiet --no-tags --unshallow origin "$(git rev-parse HEAD)" || return; fi
    # As after pull_request_target, whose checkout is the base: the review would pass without seeing the change.
    if [ -n "${TIP:-}" ] && ! git merge-base --is-ancestor "$TIP" HEAD 2>/dev/null; then
      echo "The checkout does not hold the pull request's last commit, $TIP." >&2
      return 1
    fi
    base=$(commit_of "${BASE:-}") && git merge-base "$base" HEAD
  fi
}

# The repository may be checked out below the workspace.
if ! against=$(cd -- "$(dirname -- "$GAME")" && starting_commit); then
  echo "::error title=mapkiln review::Cannot find the commit to compare with. Check the inputs game and against, and that the job can fetch."
  exit 2
fi

notes=$(mktemp)
trap 'rm -f "$notes"' EXIT
status=0
mapkiln review --against "$against" --format github -o "$REPORT" -- "$GAME" 2>"$notes" || status=$?

# Notes quote names from the maps, which the runner must not take for commands.
token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "::stop-commands::$token"
cat "$notes"
echo "::$token::"

if [ "$status" -gt 1 ]; then
  echo "::error title=mapkiln review::The game could not be reviewed. The step's log says why."
  exit "$status"
fi

# A summary can show no pictures, and GitHub refuses one of more than 1 MiB.
LC_ALL=C awk -v RS= -v ORS='\n\n' '
  /!\[/ || /^In the pictures, / { next }
  (size += length + 2) > 1000000 { exit }
  { print }
  END { print "The whole report, with its pictures, is among the artifacts of this run." }' "$REPORT/review.md" >>"$GITHUB_STEP_SUMMARY"
exit "$status"
