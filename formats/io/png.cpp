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

    void readPixels(Picture& picture, PngColours colours) {
        std::vector<png_bytep> rows(picture.size().height);
        for (int y = 0; y < picture.size().height; ++y) {
            rows[y] = reinterpret_cast<png_bytep>(&picture[{0, y}]);
        }
        guarded([&] {
            png_set_expand(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
            if (colours == PngColours::Srgb) {
                png_set_scale_16(png_);
                png_set_alpha_mode(png_, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
            } else {
                png_set_strip_16(png_);
            }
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

class PngEncoder {
public:
    explicit PngEncoder(Size size) {
        guarded([&] {
            png_set_write_fn(handles_.png, this, put, [](png_structp /*png*/) {});
            png_set_IHDR(handles_.png, handles_.info, size.width, size.height, 8, PNG_COLOR_TYPE_RGB_ALPHA,
                         PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
            png_set_sRGB(handles_.png, handles_.info, PNG_sRGB_INTENT_PERCEPTUAL);
            png_write_info(handles_.png, handles_.info);
        });
    }

    void addRows(const Picture& rows) {
        guarded([&] {
            for (int y = 0; y < rows.size().height; ++y) {
                png_write_row(handles_.png, reinterpret_cast<png_const_bytep>(&rows[{0, y}]));
            }
        });
    }

    std::string finish() && {
        guarded([this] { png_write_end(handles_.png, handles_.info); });
        return std::move(bytes_);
    }

private:
    struct Handles {
        png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
        png_infop info = png_create_info_struct(png);

        Handles() = default;
        Handles(const Handles&) = delete;
        Handles& operator=(const Handles&) = delete;
        ~Handles() { png_destroy_write_struct(&png, &info); }
    };

    /// Writing to memory fails only for lack of it.
    void guarded(const std::function<void()>& work) const {
        if (handles_.info == nullptr) {
            throw std::bad_alloc();
        }
        if (setjmp(png_jmpbuf(handles_.png)) != 0) {
            throw std::bad_alloc();
        }
        work();
    }

    static void put(png_structp png, png_bytep bytes, std::size_t count) {
        static_cast<PngEncoder*>(png_get_io_ptr(png))->bytes_.append(reinterpret_cast<char*>(bytes), count);
    }

    Handles handles_;
    std::string bytes_;
};

} // namespace

Picture readPng(const SourceFile& file, const std::function<Size(std::int64_t, std::int64_t)>& checkSize,
                PngColours colours) {
    PngDecoder decoder(file);
    const auto [width, height] = decoder.readSize();
    Picture picture(checkSize(width, height));
    decoder.readPixels(picture, colours);
    return picture;
}

std::string writePng(const Picture& picture) {
    PngEncoder encoder(picture.size());
    encoder.addRows(picture);
    return std::move(encoder).finish();
}

std::string writePng(Size size, const std::function<Picture(const CellRect& band)>& draw) {
    constexpr int kPixelsInBand = 4 << 20;
    const int rows = std::max(kPixelsInBand / size.width, 1);
    PngEncoder encoder(size);
    for (int top = 0; top < size.height; top += rows) {
        encoder.addRows(draw({{0, top}, {size.width, std::min(rows, size.height - top)}}));
    }
    return std::move(encoder).finish();
}

} // namespace mapkiln
