# All the logic is in the two scripts, which install what they need and run the same on any Debian 12.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  run:
    name: ${{ matrix.script }}
    strategy:
      fail-fast: false
      matrix:
        script: [.ci/run, scripts/package.sh]
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    steps:
      # Without git, the checkout would be only an archive of the files.
      - run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends git ca-certificates
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: ${{ matrix.script }}
      - if: matrix.script == 'scripts/package.sh'
        uses: actions/upload-artifact@v6
        with:
          name: packages
          path: |
            build/packages/mapkiln*.*
            build/packages/SHA256SUMS
          if-no-files-found: error
