#include "tests/support/support.h"

#include <fmt/format.h>

// After the project's headers, whose names its macros would change.
#include "formats/io/windows_api.h"

#include <bcrypt.h>

namespace mapkiln {

int runShell(const std::string& /*command*/) {
    FAIL("skipped: this test needs a POSIX shell");
    return 1;
}

std::string sha256Of(const std::string& path) {
    std::string bytes = readFile(path).bytes;
    std::array<unsigned char, 32> digest{};
    BCRYPT_ALG_HANDLE algorithm = nullptr;
    BCRYPT_HASH_HANDLE hash = nullptr;
    BCryptOpenAlgorithmProvider(&algorithm, BCRYPT_SHA256_ALGORITHM, nullptr, 0);
    BCryptCreateHash(algorithm, &hash, nullptr, 0, nullptr, 0, 0);
    BCryptHashData(hash, reinterpret_cast<unsigned char*>(bytes.data()), static_cast<ULONG>(bytes.size()), 0);
    REQUIRE(BCryptFinishHash(hash, digest.data(), digest.size(), 0) == 0);
    BCryptDestroyHash(hash);
    BCryptCloseAlgorithmProvider(algorithm, 0);
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

} // namespace mapkiln
