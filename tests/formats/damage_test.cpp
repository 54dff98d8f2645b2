#include "tests/fuzz/readers.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

/// Nothing if it reads. Any error but a `FileError` passes through, and fails the test.
std::optional<FileError> refusalOf(const Reader& reader, std::string_view bytes) {
    try {
        reader.read(reader.fileOf(bytes));
        return std::nullopt;
    } catch (const FileError& error) {
        return error;
    }
}

} // namespace

TEST_CASE("Each reader takes its seeds, and every truncation of one reads or is refused by name") {
    for (const Reader& reader : allReaders()) {
        CAPTURE(reader.name);
        REQUIRE_THAT(reader.samples("seeds"), !IsEmpty());
        for (const SourceFile& seed : reader.samples("seeds")) {
            CAPTURE(seed.path);
            CHECK_NOTHROW(reader.read(reader.fileOf(seed.bytes)));
            int refused = 0;
            for (std::size_t length = 0; length < seed.bytes.size(); ++length) {
                if (const auto refusal = refusalOf(reader, seed.bytes.substr(0, length))) {
                    CAPTURE(length, refusal->what());
                    const std::string path = toUtf8(reader.fileOf("").path);
                    if (!refusal->where().starts_with(path)) {
                        REQUIRE_THAT(refusal->what(), Contains("(it is named in " + path + ")"));
                    }
                    ++refused;
                }
            }
            CHECK(refused > 0);
        }
    }
}

TEST_CASE("With bytes changed at random, each seed reads or is refused") {
    Random random(8);
    for (const Reader& reader : allReaders()) {
        for (const SourceFile& seed : reader.samples("seeds")) {
            for (int trial = 0; trial < 100; ++trial) {
                std::string bytes = seed.bytes;
                const auto anyByte = [&]() -> char& {
                    return bytes[random.below(static_cast<int>(bytes.size()))];
                };
                const char mark = random.percent(50) ? anyByte() : static_cast<char>(random.below(256));
                anyByte() = mark;
                CAPTURE(seed.path, bytes);
                REQUIRE_NOTHROW(refusalOf(reader, bytes));
            }
        }
    }
}

TEST_CASE("What once broke a reader now reads or is refused") {
    int tried = 0;
    for (const Reader& reader : allReaders()) {
        for (const SourceFile& fault : reader.samples("faults")) {
            CAPTURE(fault.path);
            CHECK_NOTHROW(refusalOf(reader, fault.bytes));
            ++tried;
        }
    }
    CHECK(tried > 0);
}
