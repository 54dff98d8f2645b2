#include "bake/base/wording.h"
#include "tests/fuzz/readers.h"

#include <cstdlib>
#include <iostream>

namespace {

const mapkiln::Reader& chosenReader() {
    const char* name = std::getenv("MAPKILN_READER");
    const mapkiln::Reader* reader = mapkiln::findNamed(mapkiln::allReaders(), name == nullptr ? "" : name);
    if (reader == nullptr) {
        std::cerr << "MAPKILN_READER must be one of " << mapkiln::namesOf(mapkiln::allReaders()) << '\n';
        std::_Exit(2);
    }
    return *reader;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const mapkiln::Reader& reader = chosenReader();
    try {
        reader.read(reader.fileOf({reinterpret_cast<const char*>(bytes), size}));
    } catch (const mapkiln::FileError&) {
        // A refusal is as good as a result. Any other exception ends the run.
    }
    return 0;
}
