# What MinGW needs to build programs that behave as they do on other systems.
enable_language(RC)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC does not align the stack for AVX on Windows, yet spills vectors as if it did (GCC bug 54412).
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
  # GCC would trust an inline function to spare the registers that its own copy spares, though the linker may keep
  # another source's copy.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-ipa-ra>)
  # A group of sources has more sections than an ordinary object file can hold.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()
# The readers' limits on nesting allow for Linux's 8 MiB of stack.
add_link_options(LINKER:--stack,8388608)
