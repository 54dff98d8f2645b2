#include "cli/command.h"

#include <iostream>

int main(int argc, char** argv) {
    return static_cast<int>(mapkiln::runCommandLine({argv + 1, argv + argc}, {std::cout, std::cerr}));
}
