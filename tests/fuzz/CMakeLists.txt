add_library(mapkiln_readers STATIC readers.cpp)
target_link_libraries(mapkiln_readers PUBLIC mapkiln_formats)
target_compile_definitions(mapkiln_readers PRIVATE MAPKILN_FUZZ_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

# Any compiler can build the entry point, so it is linted and does not rot. Only clang can link it.
add_library(mapkiln_fuzz_entry OBJECT entry.cpp)
target_link_libraries(mapkiln_fuzz_entry PUBLIC mapkiln_readers)

if(MAPKILN_FUZZ)
  add_executable(mapkiln-fuzz)
  target_link_libraries(mapkiln-fuzz PRIVATE mapkiln_fuzz_entry)
  target_link_options(mapkiln-fuzz PRIVATE -fsanitize=fuzzer)
endif()
if(MAPKILN_TESTS)
  target_link_libraries(mapkiln-tests PRIVATE mapkiln_readers ZLIB::ZLIB)
endif()
