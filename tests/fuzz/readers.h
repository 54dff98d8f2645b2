#pragma once

#include "formats/io/files.h"

#include <span>
#include <vector>

namespace mapkiln {

/// One of our readers, as the fuzzer and the tests drive it.
struct Reader {
    /// Of its folders in `seeds/`, which are sound files, and in `faults/`, which once broke it.
    std::string_view name;
    /// What its input is called. It seems to lie in `parts/`, among the files that the seeds name.
    std::string_view fileName;
    /// Bad input is a `FileError`. What was read is then used, and a wrong result is a `std::logic_error`.
    void (*read)(const SourceFile& file);

    SourceFile fileOf(std::string_view bytes) const;
    /// Those of "seeds" or of "faults", by name.
    std::vector<SourceFile> samples(std::string_view kind) const;
};

std::span<const Reader> allReaders();

} // namespace mapkiln
