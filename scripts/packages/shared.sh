# Shared by the scripts that each make one package.
# shellcheck shell=bash disable=SC2034 # The variables are for those scripts.
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

version=$(sed -n 's/^project(Mapkiln VERSION \([0-9.]*\) .*/\1/p' "$root/CMakeLists.txt")
packages=$root/build/packages
libraries=$root/build-libraries
# What is compiled into every program, by Debian package.
header_packages=(nlohmann-json3-dev libcli11-dev)

# Goes to an empty folder, which is removed at the end. A package leaves it only once its tests have passed.
work_away() {
  away=$(mktemp -d)
  trap 'rm -rf "$away"' EXIT
  cd "$away" || exit
}

# Builds what ./run.sh does, whatever options the build folder was last given.
build_release() {
  need_packages "${build_packages[@]}" "${editor_packages[@]}"
  configure_programs -DMAPKILN_ASSERTIONS=OFF
  build default mapkiln_manual mapkiln-editor
}

# add_licence FOLDER FILE NAME VERSION: NAME and VERSION are those of a Debian source package.
add_licence() {
  local folder=$1/licences common
  mkdir -p "$folder"
  [ -f "$folder/README" ] || cat "$root/packaging/licences.txt" >"$folder/README"
  cp "$root/LICENSE" "$folder/mapkiln"
  grep -qxF "$3 $4" "$folder/README" || echo "$3 $4" >>"$folder/README"
  cp "$2" "$folder/$3"
  # Debian's files refer to the commonest texts rather than hold them.
  for common in /usr/share/common-licenses/*; do
    if grep -qF "$common" "$2"; then cp "$common" "$folder"; fi
  done
}

# add_package_licences FOLDER INSTALLED-PACKAGE...
add_package_licences() {
  local folder=$1 package name source_version
  shift
  for package in "$@"; do
    read -r name source_version < <(dpkg-query -W -f '${source:Package} ${source:Version}\n' "$package")
    add_licence "$folder" "/usr/share/doc/${package%%:*}/copyright" "$name" "$source_version"
  done
}

# add_source_licences FOLDER SOURCE-PACKAGE..., for what static_libraries.sh built.
add_source_licences() {
  local folder=$1 name debian
  shift
  for name in "$@"; do
    debian=$libraries/sources/$name/debian
    add_licence "$folder" "$debian/copyright" "$name" "$(dpkg-parsechangelog -l "$debian/changelog" -S Version)"
  done
}

# make_tarball FOLDER replaces the folder with FOLDER.tar.gz.
make_tarball() {
  tar --sort=name --owner=0 --group=0 --numeric-owner -czf "$1.tar.gz" "$1"
  rm -r "$1"
}

# do_main_job FOLDER COMMAND...
# Makes, checks, fixes, bakes, plays and draws maps with the command that runs mapkiln in the folder. All that
# it writes and prints stays there, for comparing with another system's.
do_main_job() (
  folder=$1 step=0
  shift
  mkdir -p "$folder"
  cd "$folder" || exit
  cp -r "$root/samples" .
  program=("$@")
  # run STATUS ARGUMENT...
  run() {
    local status=0
    step=$((step + 1))
    "${program[@]}" "${@:2}" >"$step.out" 2>"$step.err" </dev/null || status=$?
    [ "$status" = "$1" ] || fail "mapkiln ${*:2} exited with $status: $(cat "$step.err")"
    # Whether progress is shown depends on the time taken.
    sed -i '/^\[.*%$/d' "$step.err"
  }
  world="höhle 地図.kiln.json"
  run 0 new "$world" --seed 7
  run 0 check "$world" --json
  run 0 fix "$world" -o "$world"
  run 0 bake "$world" -o baked --emit map,meshes,town-meshes,paint,l1,l2,router,placements,town,bin
  run 0 bake "$world" -o baked --emit map,meshes --verify
  run 0 convert "$world" tiled.tmx
  run 0 link tiled.tmx -o link.kiln.json
  run 0 bake link.kiln.json -o linked --emit map --depfile linked/map.d --stamp linked/map.stamp
  run 0 render "$world" -o picture.png
  run 0 play samples/tank-combat.kiln.json --replay samples/patrol.replay.json --trace
  run 0 figures samples/tank-combat.kiln.json --json
  run 0 playtest "$world" --seeds 2 --ticks 600 --json
  run 0 new dungeon.kiln.json --dungeon --switches --seed 3
  run 0 solve dungeon.kiln.json --json
  run 2 check absent.kiln.json
)
