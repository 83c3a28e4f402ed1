#pragma once

#include <cstddef>

/// Each limit is well above real use. What lies past one is treated as unknown, never as wrong.
namespace faultline::config::limits {

constexpr std::size_t fileBytes = std::size_t{8} << 20;
constexpr std::size_t folderBytes = std::size_t{128} << 20; ///< Of all configuration files that are read.
constexpr std::size_t directories = 50'000;                 ///< Searched for modules.
constexpr std::size_t syntaxFaults = 50;                    ///< In one file.
constexpr std::size_t fileNodes = 2'000'000;                ///< Of a syntax tree.
constexpr std::size_t folderNodes = 6'000'000;
constexpr int nesting = 256; ///< The height of a syntax tree.
constexpr int moduleDepth = 64;
constexpr int evaluationDepth = 400;     ///< Expressions and references followed for one value.
constexpr std::size_t valueParts = 4096; ///< Elements and attributes of one value, at any depth.
constexpr std::size_t constantBytes = 4096;

} // namespace faultline::config::limits
