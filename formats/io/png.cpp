#include "formats/io/png.h"

#include "formats/io/file_error.h"

#include <png.h>

#include <csetjmp>

namespace mapkiln {

static_assert(sizeof(Colour) == 4, "libpng reads and writes a picture's memory as RGBA");

namespace {

/// Uses libpng's full interface, because its simple one misreads interlaced 16-bit pictures.
class PngDecoder {
public:
    explicit PngDecoder(const SourceFile& file) : path_(file.path), rest_(file.bytes) {
        if (info_ == nullptr) {
            throw std::bad_alloc();
        }
    }
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

    std::pair<std::int64_t, std::int64_t> readSize() {
        guarded([this] {
            png_set_read_fn(png_, this, take);
            // Compressed text chunks can add up to gigabytes.
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER,
                                        reinterpret_cast<png_const_bytep>("zTXt\0iTXt\0"), 2);
            png_read_info(png_, info_);
        });
        return {png_get_image_width(png_, info_), png_get_image_height(png_, info_)};
    }

    void readPixels(Picture& picture) {
        std::vector<png_bytep> rows(picture.size().height);
        for (int y = 0; y < picture.size().height; ++y) {
            rows[y] = reinterpret_cast<png_bytep>(&picture[{0, y}]);
        }
        guarded([&] {
            png_set_expand(png_);
            png_set_scale_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
            png_set_alpha_mode(png_, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
            png_read_image(png_, rows.data());
        });
    }

private:
    /// libpng reports an error by a long jump, so the work must own nothing that has a destructor.
    void guarded(const std::function<void()>& work) {
        if (setjmp(png_jmpbuf(png_)) != 0) {
            throw FileError(path_, "this is not a valid PNG picture: " + message_);
        }
        work();
    }

    static void take(png_structp png, png_bytep bytes, std::size_t count) {
        std::string_view& rest = static_cast<PngDecoder*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size()) {
            png_error(png, "it is cut short");
        }
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(bytes), count));
    }

    static void fail(png_structp png, png_const_charp message) {
        static_cast<PngDecoder*>(png_get_error_ptr(png))->message_ = message;
        png_longjmp(png, 1);
    }

    const std::filesystem::path& path_;
    std::string_view rest_;
    std::string message_;
    png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail,
                                              [](png_structp /*png*/, png_const_charp /*warning*/) {});
    png_infop info_ = png_create_info_struct(png_);
};

} // namespace

Picture readPng(const SourceFile& file, const std::function<Size(std::int64_t, std::int64_t)>& checkSize) {
    PngDecoder decoder(file);
    const auto [width, height] = decoder.readSize();
    Picture picture(checkSize(width, height));
    decoder.readPixels(picture);
    return picture;
}

std::string writePng(const Picture& picture) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = picture.size().width;
    image.height = picture.size().height;
    image.format = PNG_FORMAT_RGBA;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.values().data(), 0, nullptr) == 0) {
        throw std::bad_alloc();
    }
    bytes.resize(size);
    return bytes;
}

} // namespace mapkiln
