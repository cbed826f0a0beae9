#include <png.h>

#include <csetjmp>
#include <knightpath/error.hpp>
#include <new>
#include <string>

#include "draw/canvas.hpp"

namespace knightpath::draw {
namespace {

/// libpng, a row at a time, so that a large picture can be stopped partway.
class PngWriter {
 public:
  PngWriter() {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_write_fn(png_, this, append, [](png_structp) {});
  }
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

  std::string write(const Image& image, Budget& budget) {
    static_assert(sizeof(Colour) == 3);
    call([&] {
      png_set_IHDR(png_, info_, static_cast<png_uint_32>(image.width),
                   static_cast<png_uint_32>(image.height), 8, PNG_COLOR_TYPE_RGB,
                   PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
      png_set_sRGB(png_, info_, PNG_sRGB_INTENT_PERCEPTUAL);
      png_write_info(png_, info_);
    });
    for (std::size_t first = 0; first < image.pixels.size(); first += image.width) {
      budget.spend(image.width);
      call([&] { png_write_row(png_, reinterpret_cast<png_const_bytep>(&image.pixels[first])); });
    }
    call([&] { png_write_end(png_, info_); });
    if (lost_bytes_) throw std::bad_alloc();
    return std::move(bytes_);
  }

 private:
  /// libpng reports a failure by jumping back here.
  template <class Step>
  void call(Step step) {
    if (setjmp(png_jmpbuf(png_)) != 0) throw Error("cannot make the PNG");
    step();
  }

  /// No exception may pass through C.
  static void append(png_structp png, png_bytep bytes, std::size_t size) {
    auto& writer = *static_cast<PngWriter*>(png_get_io_ptr(png));
    try {
      writer.bytes_.append(reinterpret_cast<const char*>(bytes), size);
    } catch (const std::bad_alloc&) {
      writer.lost_bytes_ = true;
    }
  }

  png_structp png_ = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info_ = png_create_info_struct(png_);
  std::string bytes_;
  bool lost_bytes_ = false;
};

}  // namespace

std::string encode_png(const Image& image, Budget& budget) {
  return PngWriter().write(image, budget);
}

}  // namespace knightpath::draw
