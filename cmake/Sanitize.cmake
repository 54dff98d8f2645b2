# The toolchain for the build type Sanitize: ASan and UBSan. clang instruments in half the time that GCC takes.
set(CMAKE_CXX_COMPILER clang++)
# Without PIE, no test has to relocate the sanitizers' tables as it starts.
string(JOIN " " CMAKE_CXX_FLAGS_SANITIZE_INIT -O0 -g1 -fno-pie -D_GLIBCXX_ASSERTIONS
  -fsanitize=address,undefined -fno-sanitize-recover=all -fsanitize-address-use-after-return=never
  \"-fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/sanitize_ignored.txt\")
set(CMAKE_EXE_LINKER_FLAGS_SANITIZE_INIT -no-pie)
