#pragma once

#include "core/board/palette.hpp"
#include "core/board/picture.hpp"

namespace gridprobe {

/// The least size of a cell, in CSS pixels, at which each detail is drawn.
namespace detail_from {
inline constexpr float own_size = 2.5F;  ///< Below this, asked cells are drawn too large.
inline constexpr float shapes = 5;       ///< Rules, stripes, hulls, pipes and the chequer.
inline constexpr float icons = 9;
inline constexpr float badges = 11;
inline constexpr float letters = 17;
}  // namespace detail_from

/// The colours of cells at one zoom. What is too small to draw becomes a tint.
struct Shades {
  // In percent, and the same in shaders/board.frag.
  static constexpr unsigned wash = 40;     ///< Of fog, over a truth that the player does not know.
  static constexpr unsigned dimming = 60;  ///< Of `dim`, over a cell that is ruled out.
  static constexpr unsigned glow = 18;     ///< Of the region's tone, over a candidate.
  static constexpr unsigned chequer = 13;  ///< Of black, over every other cell.

  const Look* look;
  const Palette* palette;
  float cell_size;

  bool shaped() const { return cell_size >= detail_from::shapes; }
  bool crosses() const { return look->crosses && cell_size >= detail_from::badges; }
  bool dots() const {
    return look->candidates_at_corners ? shaped() : look->dots && cell_size >= detail_from::badges;
  }
  bool glows() const { return !look->candidates_at_corners || !shaped(); }

  Rgb dim() const { return palette->dark ? 0x06080c : 0x8f93a0; }
  Rgb asked() const { return palette->of(Tone::query); }

  /// Of a symbol's hull or pipe, or else of its whole cell.
  Rgb body(int symbol) const;
  /// Whether the symbol is drawn as a shape over symbol 0.
  bool stands_out(int symbol) const;
  /// `colour` under the cell's fog and tints.
  Rgb tinted(Rgb colour, const Appearance& cell) const;
  /// What a cell is filled with, behind any hull, pipe or icon.
  Rgb ground(const Appearance& cell) const;
};

}  // namespace gridprobe
