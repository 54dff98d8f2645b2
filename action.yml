name: Mapkiln review
description: Shows what a pull request does to a game's maps, and fails only on new findings.
inputs:
  game:
    description: The link or map to review, from the top of the workspace
    required: true
  against:
    description: The revision to compare with. By default it is the commit that the change started from.
    default: ""
  artifact:
    description: The name under which the report is attached. Each use in one run needs its own.
    default: mapkiln-review
runs:
  using: composite
  steps:
    - id: source
      shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/github/program.sh" key >>"$GITHUB_OUTPUT"'
    - id: cache
      if: steps.source.outputs.key != ''
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/mapkiln-bin
        key: ${{ steps.source.outputs.key }}
    - if: steps.source.outputs.key != ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/github/program.sh" build "$RUNNER_TEMP/mapkiln-bin" && echo "$RUNNER_TEMP/mapkiln-bin" >>"$GITHUB_PATH"'
    # Saved now, since a review that fails would skip a save at the end of the job.
    - if: steps.source.outputs.key != '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/mapkiln-bin
        key: ${{ steps.source.outputs.key }}
    - shell: bash
      env:
        GAME: ${{ inputs.game }}
        REPORT: ${{ runner.temp }}/mapkiln-reports/${{ inputs.artifact }}
        AGAINST: ${{ inputs.against }}
        BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || (!github.event.created && github.event.before) || github.event.repository.default_branch }}
        TIP: ${{ github.event.pull_request.head.sha }}
      run: '"$GITHUB_ACTION_PATH/packaging/github/review.sh"'
    - if: ${{ !cancelled() }}
      uses: actions/upload-artifact@v6
      with:
        name: ${{ inputs.artifact }}
        path: ${{ runner.temp }}/mapkiln-reports/${{ inputs.artifact }}
        if-no-files-found: ignore
