#pragma once

#include "base/Result.h"
#include "io/Bytes.h"

#include <functional>
#include <vector>

namespace faultline {

/// A JSON value. What it lacks reads as null, so paths need no checks. Its texts last until readJsonMembers() returns.
struct JsonTree
{
    enum class Type { Null, Literal, String, List, Object };
    static constexpr int maxDepth = 200;
    static constexpr std::size_t maxValues = 3'000'000; ///< In one tree.

    Type type = Type::Null;
    std::string_view key;           ///< Its name in the object that holds it.
    std::string_view text;          ///< A string's content, or a number or a boolean as it is spelt.
    std::vector<JsonTree> children; ///< Those of an object are sorted by key.
    std::size_t hash = 0;           ///< Equal for equal values.
    bool holdsTrue = false;         ///< It is `true`, or has that somewhere inside.

    static const JsonTree &null();
    const JsonTree &operator[](std::string_view name) const;
    const JsonTree &at(std::size_t index) const;

    bool isNull() const { return type == Type::Null; }
    bool isTrue() const { return type == Type::Literal && holdsTrue; }
};

/// Reads the object in @p bytes, and gives @p take each of its members that is among @p names. A list is given
/// element by element, each with the list's key, so that it is never held whole. Other members are skipped.
/// A failure has the parser's own words.
Result<void> readJsonMembers(const Bytes &bytes, std::initializer_list<std::string_view> names,
                             const std::function<bool(JsonTree)> &take);

} // namespace faultline
