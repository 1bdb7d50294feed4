name: skill-graph check
description: Fails a pull request only for what it breaks in a library of Claude Code skills.
branding:
  icon: check-circle
  color: green
inputs:
  library:
    description: The marketplace, plugin or folder of skills, from the root of the workspace.
    default: .
  base:
    description: The branch, tag or commit to compare with. The default is the base of the pull request, merge group or push.
    default: ""
runs:
  using: composite
  steps:
    - name: Check the change
      shell: bash
      env:
        LIBRARY: ${{ inputs.library }}
        BASE: ${{ inputs.base }}
        EVENT_BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      run: |
        in_repo() { git -C "$LIBRARY" "$@"; }
        fetch() { in_repo fetch --quiet --no-tags --no-recurse-submodules "$@"; }
        commit_of() { in_repo rev-parse --quiet --verify --end-of-options "$1^{commit}"; }

        if [[ -z $BASE && $GITHUB_REF == refs/pull/*/merge && $(commit_of HEAD) == "$GITHUB_SHA" ]]; then
          # The checkout is GitHub's trial merge, whose first parent is the base. No more history is needed.
          base=$(in_repo cat-file commit HEAD | awk '/^parent / && !seen++ { print $2 }')
          commit_of "$base" >/dev/null || fetch --depth=1 origin "$base"
        else
          base=${BASE:-$EVENT_BASE}
          # The first push of a branch has only zeros for the commit before it.
          if [[ $base =~ ^0*$ ]]; then base=$DEFAULT_BRANCH; fi
          if [[ $(in_repo rev-parse --is-shallow-repository) == true ]]; then fetch --unshallow origin "$(commit_of HEAD)"; fi
          if ! commit_of "$base" >/dev/null && ! commit_of "origin/$base" >/dev/null; then
            fetch -- origin "${base#origin/}"
            base=$(commit_of FETCH_HEAD)
          fi
        fi
        node "$GITHUB_ACTION_PATH/dist/cli.cjs" check --base "$base" -- "$LIBRARY"
