#include "formats/io/base64.h"
#include "tests/support/catch.h"

using namespace mapkiln;

TEST_CASE("Base64 is written and read as in RFC 4648") {
    const auto [bytes, text] = GENERATE(table<std::string, std::string>({{"", ""},
                                                                         {"f", "Zg=="},
                                                                         {"fo", "Zm8="},
                                                                         {"foo", "Zm9v"},
                                                                         {"foobar", "Zm9vYmFy"},
                                                                         {"\xFB\xFF\xBF\x80", "+/+/gA=="}}));
    CHECK(encodeBase64(bytes) == text);
    CHECK(decodeBase64(text) == bytes);
}

TEST_CASE("Base64 may lack its padding and hold white space, but nothing else") {
    CHECK(decodeBase64(" Zm\r\n9vY\tg ") == "foob");
    for (const char* text : {"Zg==Zg==", "Zm-v", "Zm9\xF6"}) {
        CHECK(decodeBase64(text) == std::nullopt);
    }
}
