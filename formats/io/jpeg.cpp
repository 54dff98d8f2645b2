#include "formats/io/jpeg.h"

#include "formats/io/file_error.h"

#include <array>
#include <csetjmp>
#include <cstdio>

// This needs <cstdio> first.
#include <jpeglib.h>
// The messages' numbers depend on the version that <jpeglib.h> defines.
#include <jerror.h>

namespace mapkiln {

namespace {

class JpegDecoder {
public:
    explicit JpegDecoder(const SourceFile& file) : file_(file) {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = fail;
        errors_.emit_message = failIfCutShort;
        progress_.progress_monitor = limitScans;
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;
    ~JpegDecoder() { jpeg_destroy_decompress(&jpeg_); }

    std::pair<std::int64_t, std::int64_t> readSize() {
        guarded([this] {
            jpeg_create_decompress(&jpeg_);
            jpeg_.progress = &progress_;
            jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(file_.bytes.data()),
                         static_cast<std::uint32_t>(file_.bytes.size()));
            jpeg_read_header(&jpeg_, TRUE);
        });
        return {jpeg_.image_width, jpeg_.image_height};
    }

    void readPixels(Picture& picture) {
        const bool isInks = jpeg_.out_color_space == JCS_CMYK;
        jpeg_.out_color_space = isInks ? JCS_CMYK : JCS_EXT_RGBA;
        guarded([&] {
            jpeg_start_decompress(&jpeg_);
            for (int y = 0; y < picture.size().height; ++y) {
                auto* row = reinterpret_cast<JSAMPROW>(&picture[{0, y}]);
                jpeg_read_scanlines(&jpeg_, &row, 1);
            }
        });
        if (isInks) {
            for (const Cell cell : picture.cells()) {
                picture[cell] = fromInks(picture[cell]);
            }
        }
    }

private:
    /// JPEG stores cyan, magenta, yellow and black inverted, so that 255 is no ink.
    static Colour fromInks(Colour inks) {
        const auto darkened = [&](int ink) {
            return static_cast<std::uint8_t>((ink * inks.alpha + 127) / 255);
        };
        return {darkened(inks.red), darkened(inks.green), darkened(inks.blue)};
    }

    /// libjpeg reports an error by a long jump, so the work must own nothing that has a destructor.
    void guarded(const std::function<void()>& work) {
        if (setjmp(onError_) != 0) {
            kJpegScanLimit.check(jpeg_.input_scan_number, file_.path);
            std::array<char, JMSG_LENGTH_MAX> message{};
            errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), message.data());
            throw FileError(file_.path, std::string("this is not a valid JPEG picture: ") + message.data());
        }
        work();
    }

    static JpegDecoder& ownerOf(j_common_ptr jpeg) { return *static_cast<JpegDecoder*>(jpeg->client_data); }

    static void fail(j_common_ptr jpeg) { std::longjmp(ownerOf(jpeg).onError_, 1); }

    /// libjpeg would only warn, and make the rest of the picture grey.
    static void failIfCutShort(j_common_ptr jpeg, int /*level*/) {
        if (jpeg->err->msg_code == JWRN_JPEG_EOF) {
            fail(jpeg);
        }
    }

    /// Each scan of a progressive picture takes a few bytes to ask for, and goes over every pixel.
    static void limitScans(j_common_ptr jpeg) {
        if (std::cmp_greater(ownerOf(jpeg).jpeg_.input_scan_number, kJpegScanLimit.max)) {
            fail(jpeg);
        }
    }

    const SourceFile& file_;
    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf onError_{};
};

} // namespace

Picture readJpeg(const SourceFile& file, const std::function<Size(std::int64_t, std::int64_t)>& checkSize) {
    JpegDecoder decoder(file);
    const auto [width, height] = decoder.readSize();
    Picture picture(checkSize(width, height));
    decoder.readPixels(picture);
    return picture;
}

} // namespace mapkiln
