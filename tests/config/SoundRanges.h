#pragma once

#include "config/References.h"

namespace faultline::config {

/// Whether every node lies within its parent, after its elder sibling, and around its own word.
inline bool rangesNest(const SourceFile &file)
{
    bool sound = file.root().range.end <= file.text().size();
    forEachNode(file.root(), [&](const Node &node) {
        std::uint32_t position = node.range.begin;
        for (const Node &child : node.children) {
            sound = sound && position <= child.range.begin && child.range.begin <= child.range.end;
            position = child.range.end;
        }
        sound = sound && position <= node.range.end
                && (node.is(Node::Kind::Template) || file.text(node.range).contains(node.word));
    });
    return sound && std::ranges::all_of(file.faults(), [&](const SyntaxFault &fault) {
               return fault.range.begin <= fault.range.end && fault.range.end <= file.text().size();
           });
}

} // namespace faultline::config
