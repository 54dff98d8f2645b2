- id: mapkiln-review
  name: mapkiln review
  description: Refuses a commit that adds a finding to a map. Needs mapkiln on the PATH.
  entry: packaging/git/pre-commit
  language: script
  pass_filenames: false
  always_run: true
