# What ./run.sh and ./test.sh build with on a system that has no apt, or when MAPKILN_CONDA=1.
name: mapkiln
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler
  - cxx-compiler
  - cmake >=3.21
  - ninja
  - ccache
  - pkg-config
  - fmt
  - nlohmann_json >=3.11
  - cli11 >=2.1
  - pugixml
  - libpng
  - libjpeg-turbo
  - zlib
  - zstd
  - pcre2
  # The editor
  - qt6-main >=6.4
  - qt6-quick3d
  - sel(linux): libgl-devel
  # The tests
  - catch2
  - benchmark
  - git
  - make
