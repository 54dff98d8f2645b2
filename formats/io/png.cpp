#include "formats/io/png.h"

#include "formats/io/file_error.h"

#include <png.h>

#include <memory>

namespace mapkiln {

static_assert(sizeof(Colour) == 4, "libpng reads and writes a picture's memory as RGBA");

namespace {

/// libpng inflates every compressed text chunk before it reports the image's size, and they can add up to
/// gigabytes.
std::string withoutCompressedText(std::string_view png) {
    constexpr std::size_t kSignature = 8;
    constexpr std::size_t kChunkFrame = 12;
    std::string kept(png.substr(0, kSignature));
    png.remove_prefix(kept.size());
    while (png.size() >= kChunkFrame) {
        const std::string_view chunk =
            png.substr(0, kChunkFrame + png_get_uint_32(reinterpret_cast<png_const_bytep>(png.data())));
        if (const std::string_view kind = chunk.substr(4, 4); kind != "zTXt" && kind != "iTXt") {
            kept += chunk;
        }
        png.remove_prefix(chunk.size());
    }
    return kept.append(png);
}

} // namespace

Picture readPng(const SourceFile& file, const std::function<Size(std::int64_t, std::int64_t)>& checkSize) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, decltype(&png_image_free)> release(&image, png_image_free);
    const std::string bytes = withoutCompressedText(file.bytes);
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0) {
        Picture picture(checkSize(image.width, image.height));
        image.format = PNG_FORMAT_RGBA;
        // Otherwise 16-bit greys are taken for linear light, and dark ones come out pale.
        image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        if (png_image_finish_read(&image, nullptr, &picture[{0, 0}], 0, nullptr) != 0) {
            return picture;
        }
    }
    throw FileError(file.path, std::string("this is not a valid PNG picture: ") + image.message);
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
