package koban.format.writing;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.stream.Collectors;
import koban.format.yaml.Node;

/** Keeps an edit of an anchored value from spreading: its aliases are spelt out as they were. */
final class Aliases {
    private final Set<Node> changed = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Node> dropped = Collections.newSetFromMap(new IdentityHashMap<>());

    void changed(Node node) {
        changed.add(node);
    }

    /** The node's text is going, and with it every anchor and alias inside. */
    void dropped(Node node) {
        dropped.add(node);
        node.children().forEach(this::dropped);
    }

    void spellOut(Node node, Edits edits) {
        if (dropped.contains(node)) {
            return;
        }
        if (node instanceof Node.Alias alias
                && (changed.contains(alias.target()) || dropped.contains(alias.target()))) {
            edits.replace(alias.start(), alias.end(), flow(alias));
        }
        node.children().forEach(child -> spellOut(child, edits));
    }

    private static String flow(Node node) {
        if (node.resolved() instanceof Node.Mapping mapping) {
            return mapping.entries().stream()
                    .map(entry -> flow(entry.key()) + ": " + flow(entry.value()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (node.resolved() instanceof Node.Sequence sequence) {
            return sequence.items().stream().map(Aliases::flow).collect(Collectors.joining(", ", "[", "]"));
        }
        Node.Scalar scalar = (Node.Scalar) node.resolved();
        boolean bare = scalar.style() == Node.Style.PLAIN && scalar.text().matches("[\\w.+~<-]*");
        return bare ? scalar.text() : Quoting.quoted(scalar.text());
    }
}
